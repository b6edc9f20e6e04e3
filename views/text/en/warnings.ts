/** What is asked before something that cannot be undone. */
export const warnings = {
  resign: "Give up this match?",
  deleteSet: "Delete this set of questions? What pupils answered stays in the record.",
  acceptAnswer:
    "Count this answer as right, for everyone who gave it in this lesson and from now on?",
  coach: "The coach shows where ships are likely. The match will be marked as assisted.",
  signOut:
    "If you sign out, you lose your name, rating, medals, unfinished matches and bot programs for good. To keep them, save a PIN or password first.",
  endTournament: "Ring the bell now? Running matches are decided by their score.",
  leaveTournament:
    "A tournament is running. This rings its bell now, and its matches are decided by their score.",
  leavePlayoff: "A play-off is running. Its players finish it first, and everyone else goes now.",
  stopMatch: "End this match with no result?",
  newClass:
    "This signs everyone out. Those with no PIN lose their names and unfinished matches. Results stay.",
  remove: "Remove this player? Their unfinished matches end with no result.",
  release: "Sign this player out for good and free the name? Their results stay.",
  changeClass:
    "This signs today’s class out. If it is a mistake, press their class again within 15 minutes, and everything goes on as it was.",

  firstClass:
    "This signs out everyone who is here. Those with no PIN lose their names and unfinished matches. Results stay.",
  stopPlayoffMatch:
    "End this play-off match with no result? The higher seed then goes through, whatever the score, unless you order a replay.",

  endMelees: "Ring the bell now? Each melee is decided by its scores.",
  endLesson: "This signs the class out. Their results and unfinished matches are kept.",
  clearChat: "Delete every message for good?",
  deleteBackup: "Delete this backup for good?",
  strikeOff: "Take this pupil off the list and out of the markbook? You can put them back.",
  replay: "Play this match again? Later rounds that followed from it are played again too.",
  callOff: "Call off the play-off? The standings then decide the podium.",
} as const;
