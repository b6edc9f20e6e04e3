/** What the arcade's pages share. */
export const arcade = {
  title: "Arcade",
  lead: "Three quick games. When a match is ready, we will call you.",
  toLobby: "Back to the lobby",
  play: "Play",
  help: "Help",
  time: "Time",
  leaders: "Best in the room",
  noLeaders: "No record yet. Set the first!",
  own: "Your best",
  newBest: "A new personal best!",
} as const;
