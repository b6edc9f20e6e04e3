/** The arcade's river crossing. */
export const river = {
  title: "River crossing",
  teaser: "Ferry everyone across before somebody becomes lunch.",
  help: [
    "Take the vegetables, the sheep and the tiger from the red bank to the green bank.",
    "The boat carries the ferryman and one of them at most.",
    "Without the ferryman, the sheep eats the vegetables and the tiger eats the sheep.",
    "Click an item to load or unload it, and the boat to cross. Or press 1, 2 or 3, and ← or →.",
  ],
  figure: "{count, plural, one {# crossing} other {# crossings}}",
  crossings: "Crossings",
  fewest: "Fewest",
  newGame: "New game",
  scene: "The river",
  cross: "Cross",
  items: { vegetables: "Vegetables", sheep: "Sheep", tiger: "Tiger" },
  banks: { red: "Red bank", green: "Green bank" },
  places: { red: "on the red bank", green: "on the green bank", aboard: "in the boat" },
  eaten: "eaten",
  crossTo: { red: "Cross to the red bank", green: "Cross to the green bank" },
  start: "Get all three to the green bank. Who goes first?",
  moored: "The ferryman is {where}. Load one, or cross alone.",
  loaded: "{item} aboard. Cross, or unload.",
  sailing: "Crossing the river…",
  meals: { vegetables: "the sheep ate the vegetables", sheep: "the tiger ate the sheep" },
  inTurn: "{first}, then {second}",
  lost: "Oh no! Unguarded {where}, {meals}.",
  perfect:
    "Perfect! All safe in {fewest, plural, one {# crossing} other {# crossings}}, the fewest possible.",
  won:
    "All safe in {crossings, plural, one {# crossing} other {# crossings}}! It can be done in {fewest}.",
} as const;
