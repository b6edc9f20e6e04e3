/** What is asked before something that cannot be undone. */
export const warnings = {
  resign: "Give up this match?",
  coach: "The coach shows where ships are likely. The match will be marked as assisted.",
  signOut: "Signing out frees your name for anyone and gives up your unfinished matches.",
  endTournament: "Ring the bell now? Running matches are decided by their score.",
  stopMatch: "End this match with no result?",
  newClass: "This ends every match, signs everyone out and frees the names. Results stay.",
  remove: "Remove this player? They lose their unfinished matches.",
  release: "Sign this player out for good and free the name? Their results stay.",
  changeClass: "A tournament is running. End it and start the other class?",
  endLesson: "This signs the class out. Their results and unfinished matches are kept.",
  clearChat: "Delete every message for good?",
  strikeOff: "Take this pupil off the list and out of the markbook?",
  replay: "Play this match again? Later rounds that followed from it are played again too.",
  callOff: "Call off the play-off? The standings then decide the podium.",
} as const;
