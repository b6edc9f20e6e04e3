/** How to play. */
export const help = {
  title: "How to play",
  steps: [
    [
      "Hide your fleet",
      "Click the board to put down each ship, or press Random. Then press Ready.",
    ],
    ["Fire", "On your turn, click a cell in the enemy's waters before the bar runs out."],
    ["Sink them all", "A ship sinks when all of its cells are hit. Sink the whole fleet to win."],
  ],
  legend: "What the marks mean",
  ruleSets: {
    sea: "Ten ships that may not touch, even at a corner. After a hit you fire again.",
    classic: "Five ships that may touch. You take turns, hit or miss.",
  },
  clockTitle: "Clock and score",
  clock:
    "If your time runs out, the turn passes. Three times in a row loses the match. A sunk ship scores 10 points for each of its cells.",
  keysTitle: "Keyboard and touch",
  keys: [["← ↑ → ↓", "Move round a board"], ["Enter", "Fire, put down a ship, or pick one up"], [
    "B 7",
    "Jump to a cell by typing its name",
  ], ["R", "Rotate the ship (or right-click)"]],
  touch: "Drag a ship to move it. Tap it to pick it up again.",
  back: "Back to the game",
} as const;
