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
    quick: "Four ships on a 7 × 7 board. They may not touch, and after a hit you fire again.",
    salvo:
      "The classic fleet. Mark one cell for each of your ships afloat, then fire them together. If time runs out, what you have marked is fired.",
    arsenal:
      "The classic fleet, and three weapons that each work once and take your turn. Pick one, click to aim it, and press Fire.",
  },
  weapons: {
    bomb: "Fires at a cell and the four beside it.",
    torpedo: "Runs along a row from the left until it hits a ship.",
    sonar: "Counts the ship cells not yet hit in a 3 × 3 square.",
  },
  clockTitle: "Clock and score",
  clock:
    "If your time runs out, the turn passes. Three times in a row loses the match. A sunk ship scores 10 points for each of its cells.",
  keysTitle: "Keyboard and touch",
  keys: [
    ["← ↑ → ↓", "Move round a board"],
    ["Enter", "Fire, put down a ship, or pick one up"],
    [
      "B 7",
      "Jump to a cell by typing its name",
    ],
    ["R", "Rotate the ship (or right-click)"],
    ["T", "Type a cell to fire at"],
    ["P", "Pencil a private note on the enemy's waters (or right-click, or press and hold)"],
  ],
  touch: "Drag a ship to move it. Tap it to pick it up again.",
  back: "Back to the game",
} as const;
