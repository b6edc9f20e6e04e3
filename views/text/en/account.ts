/** The first page, and a player's own page. */
export const account = {
  tagline: "Hide your fleet. Find theirs. Sink it first.",
  yourName: "Your name",
  start: "Start",
  pickName: "Find your name, or type it.",
  yourPin: "Your PIN",
  pin: "PIN",
  notMe: "That is not me",
  crewTitle: "We share this PC",
  crewHow: "Two or three of you play as one crew. You all get the tournament points.",
  crewMembers: ["First pupil", "Second pupil", "Third pupil, if there is one"],
  alone: "I am on my own",
  movedHere: "Already playing on another PC?",
  moveHow: "Get a code from your name's page on that PC, or from the host.",
  code: "Code",
  continueHere: "Continue here",
  title: "Your page",
  record: "Your record and past matches",
  rename: "Change name",
  moveTitle: "Move to another PC",
  moveIntro: "Your matches come with you, even in the middle of a turn.",
  showCode: "Show me a code",
  moveSteps:
    "On the other PC, choose “Already playing on another PC?” and type your name and this code. It works once, within {minutes, plural, one {# minute} other {# minutes}}.",
  signOut: "Sign out",
  signOutPupil:
    "Your rating and your matches wait for you, on any PC. A tournament match cannot wait, and you would lose it.",
} as const;
