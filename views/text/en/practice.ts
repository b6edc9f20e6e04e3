/** Positions to solve. The review asks the same question of a costly shot. */
export const practice = {
  title: "Practice",
  question: "Where is a ship most likely?",
  afloat: "Afloat:",
  shipOf: "A ship of {length, plural, one {# cell} other {# cells}}",
  mayTouch: "Ships may touch.",
  neverTouch: "Ships never touch, even at a corner.",
  stages: {
    few: {
      name: "One ship",
      hint:
        "The rings are misses. Find each way that the ship can still lie, across or down. Click the cell that most of them cover.",
    },
    more: {
      name: "More room",
      hint:
        "Count the ways across, and then the ways down. Click the cell that most of them cover.",
    },
    hit: {
      name: "After a hit",
      hint:
        "The ship must lie on the burning cell. Click the open cell that most of its ways cover.",
    },
    two: {
      name: "Two ships",
      hint:
        "One way is a place for both ships. Put down the longer one, and see where the other still fits. Click the cell that most ways cover.",
    },
    real: {
      name: "From a real match",
      hint:
        "There are too many ways to count by hand. Look for where the ships have most room, and click. Close to the best is good enough.",
    },
  },
  right: "Right!",
  nearEnough: "Near enough!",
  wrong: "There is a likelier cell.",
  yours:
    "You chose {cell}. It is covered in {covering, number} of the {ways, number} ways: {covering, number} ÷ {ways, number} = {chance}.",
  best: "The likeliest is {cell}: {covering, number} ÷ {ways, number} = {chance}.",
  everyWay:
    "Here are all {ways} ways, with a tick where {cell} is covered. The board counts them for each cell.",
  byShip: "Every way has been counted. These are the ones that cover {cell}:",
  ways: "{ways, plural, one {# way} other {# ways}}",
  percentages: "The numbers on the board are chances, in percent.",
  next: "Next",
  anotherSet: "New positions",
  positions: "The positions of this set",
  place: "{number} of {positions} · {stage}",
  score: "Solved {solved} of {tried}",
  states: {
    untried: "Position {number}",
    solved: "Position {number}: solved",
    missed: "Position {number}: not solved",
  },
  share: "The same positions for a whole class:",
} as const;
