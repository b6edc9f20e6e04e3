/** The lesson's code, and how the host comes and goes. */
export const access = {
  lessonCode: "Lesson code",
  typeCode: "A class is on. Type the code that your teacher shows.",
  join: "Join",
  havePin: "I have a PIN",
  password: "Password",
  enter: "Open the console",
  code: "Code",
  codeHow: "Type h and Enter in the server's window, and then type the code that it shows here.",
  forgotten: "Forgot the password?",
  codeSignsOut: "The code signs out every other host, and the projector page.",
  choosePassword: "Choose a password, to open this console from any PC",
  newPassword: "New password",
  shortest: "{count} characters or more",
  save: "Save the password",
  saved: "The password is saved",
  savedHow: "On any PC, choose “I am the teacher” and type it. Sign out when you leave that PC.",
  passwordSignsOut: "A new password signs out every other host, and the projector page.",
  signOut: "Sign out",
  keptNames: "Kept names",
  keptNamesHow:
    "These guests keep their name with a PIN or password. One who forgot it can sign in with a new code, and save another.",
  noKeptNames:
    "No guest keeps a name with a PIN or password yet. Guests can do that on their own page.",
  needsScripts:
    "Two at one screen needs JavaScript. Without it, the Back button could show the other player's fleet.",
  endMatch: "End this match",
} as const;
