import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LEVEL_NAMES, LEVELS } from "../../game/ai/levels.ts";
import { chooseTurn } from "../../game/ai/turn.ts";
import { randomFleet } from "../../game/deal.ts";
import { parseFleet } from "../../game/fleet.ts";
import { parseCell } from "../../game/grid.ts";
import { seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { ASSETS } from "../../views/assets.ts";
import { LANGUAGES } from "../../views/language.ts";
import { MOODS } from "../../views/rivals/portrait.ts";
import { lineOf, reactionOf } from "../../views/rivals/voice.ts";
import { TEXTS } from "../../views/texts.ts";
import { battleOf } from "../game/plays/matches.ts";
import { QUICK_FLEET } from "../support/client.ts";

const { quick } = RULE_SETS;
const RIVAL = 1;

/** Seat 0 fires first, and both have `QUICK_FLEET`, whose columns E to G are empty. */
function reactionAfter(shots) {
  const fleet = parseFleet(QUICK_FLEET, quick);
  let match = battleOf(quick, [fleet, fleet]);
  for (const cell of shots.split(" ").filter(Boolean).map(parseCell)) {
    match = match.after([{ type: "shot", seat: match.position.turn, cell }]);
  }
  const { mood, speech } = reactionOf(match.position, RIVAL, quick);
  return [mood, speech?.event];
}

/** What the rival says in a whole match, each line once for as long as it stands. */
function transcript(level, rules, seed, language) {
  const random = seededRandom(seed);
  let match = battleOf(rules, [randomFleet(rules, random), randomFleet(rules, random)]);
  const lines = [];
  for (;;) {
    const { position } = match;
    lines.push(lineOf(reactionOf(position, RIVAL, rules), level, `M${seed}`, language));
    if (position.turn === null) {
      return lines.filter((line, at) => line !== "" && line !== lines[at - 1]);
    }
    match = match.after([chooseTurn(LEVELS.gunner, position, position.turn, rules, random)]);
  }
}

describe("a rival's reaction", () => {
  const ALL_BUT_ONE = "A1 B1 C1 D1 A3 B3 C3 A5 B5";
  const CASES = [
    ["greets", "", "calm", "hello"],
    ["winces when hit", "A1", "worried", "hurt"],
    ["does not speak of every hit", "A1 B1", "worried", undefined],
    ["is shocked to lose a ship", "A5 B5", "shocked", "wrecked"],
    ["is glad of a hit", "G1 A1", "happy", "hit"],
    ["leaves a line up through its own next shots", "G1 A1 B1 G1", "happy", "hit"],
    ["is glad of a sinking", "G1 A5 B5", "happy", "sinks"],
    ["calms down", "A1 G1 G1 G2 G2 G3", "calm", undefined],
    ["feels its last ship", ALL_BUT_ONE, "worried", "lastShip"],
    ["stays worried about it", `${ALL_BUT_ONE} G1 G1 G2 G2 G3`, "worried", undefined],
    ["sees the other's last ship", `G1 ${ALL_BUT_ONE}`, "happy", "closing"],
    ["praises the winner", `${ALL_BUT_ONE} A7 B7`, "shocked", "lost"],
    ["wins kindly", `G1 ${ALL_BUT_ONE} A7 B7`, "happy", "won"],
  ];
  for (const [name, shots, ...expected] of CASES) {
    it(name, () => assertEquals(reactionAfter(shots), expected));
  }
});

describe("a rival's voice", () => {
  it("never repeats itself in a match, under any rules and in either language", () => {
    for (const [seed, level] of LEVEL_NAMES.entries()) {
      for (const [index, rules] of Object.values(RULE_SETS).entries()) {
        const lines = transcript(level, rules, seed, LANGUAGES[index % LANGUAGES.length]);
        assert(lines.length >= 5 && lines.every(Boolean), `${lines}`);
        assertEquals(lines, [...new Set(lines)]);
      }
    }
  });

  it("differs from match to match", () => {
    const [first, second] = [1, 2].map((seed) => transcript("cadet", quick, seed, "en"));
    assertNotEquals(first.filter((line) => !second.includes(line)), []);
  });

  it("has only lines that fit a phone, and that name no cell", () => {
    for (const language of LANGUAGES) {
      const { voices, anyone } = TEXTS[language].rivals;
      const lines = [...Object.values(voices), anyone].flatMap(Object.values).flat();
      assertEquals(lines.filter((line) => line.length > 50 || /[A-J]\d/.test(line)), []);
    }
  });
});

describe("a portrait", () => {
  it("is drawn for each rival in each mood", () => {
    for (const level of LEVEL_NAMES) {
      for (const mood of MOODS) {
        assertStringIncludes(ASSETS.get(`rivals/${level}.svg`), `id="${mood}"`);
      }
    }
  });
});
