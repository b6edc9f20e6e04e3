import { assert, assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { randomFleet } from "../../game/deal.ts";
import { lockIn } from "../../game/event.ts";
import { parseFleet } from "../../game/fleet.ts";
import { parseCell } from "../../game/grid.ts";
import { Match } from "../../game/match.ts";
import { scoreOf, tallyOf } from "../../game/position.ts";
import { pick, seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { cellsMarked, formatWaters } from "../../game/waters.ts";
import { outcomeAtBell, pointsFor } from "../../game/tournaments/points.ts";
import { CLASSIC_FLEET, SEA_CELLS, SEA_FLEET } from "../support/client.ts";

const person = (id) => ({ id, kind: "person" });

function placing(rules = RULE_SETS.sea, setup = {}) {
  return Match.open({
    code: "K7QM",
    rules,
    clock: 30,
    creator: person(1),
    firstShooter: 0,
    ...setup,
  })
    .after([{ type: "join", player: person(2) }]);
}

const ringBell = (match) => match.after([{ type: "end", outcome: outcomeAtBell(match.position) }]);

/** Plays cells, `expire` and `bell` for whoever is on turn. */
function battle(script = "", rules = RULE_SETS.sea) {
  const fleet = parseFleet(rules.name === "sea" ? SEA_FLEET : CLASSIC_FLEET, rules);
  const start = placing(rules).after([...lockIn(0, fleet), ...lockIn(1, fleet)]);
  return script.split(" ").filter(Boolean).reduce((match, word) => {
    const cell = parseCell(word);
    const seat = match.position.turn;
    if (word === "bell") return ringBell(match);
    return match.after([cell === undefined ? { type: word } : { type: "shot", seat, cell }]);
  }, start);
}

describe("a match", () => {
  const TURNS = [
    ["sea", true, "J10", 1],
    ["sea", true, "A1", 0],
    ["sea", true, "J5", 0],
    ["sea", false, "A1", 1],
    ["classic", false, "A1", 1],
    ["classic", true, "A9 B9", 0],
    ["sea", true, "expire", 1],
  ];
  for (const [name, extraShot, script, turn] of TURNS) {
    it(`gives seat ${turn} the turn after ${script} (${name}, extra shot ${extraShot})`, () => {
      assertEquals(battle(script, { ...RULE_SETS[name], extraShot }).position.turn, turn);
    });
  }

  it("marks known water round a wreck where ships may not touch", () => {
    const { waters } = battle("E3 F3 A1 G1 G5").position.sides[1];
    assertEquals(formatWaters(waters).slice(0, 5), [
      "x.....x...",
      "...----...",
      "...-##-...",
      "...----...",
      "......o...",
    ]);
  });

  it("marks none where they may", () => {
    const { waters } = battle("A9 J1 B9", RULE_SETS.classic).position.sides[1];
    assertEquals(formatWaters(waters).slice(7), ["..........", "##........", ".........."]);
  });

  it("scores ten a cell for a sinking and nothing for a hit", () => {
    assertEquals(scoreOf(battle("A1 B1 C1").position, 0), 0);
    assertEquals(scoreOf(battle("A1 B1 C1 D1 J5").position, 0), 50);
  });

  it("refuses a repeated shot, known water and a shot out of turn", () => {
    assertEquals(battle("A1 A1").code, "already-fired");
    assertEquals(battle("J5 J6").code, "known-water");
    assertEquals(battle().after([{ type: "shot", seat: 1, cell: 0 }]).code, "not-your-turn");
    assertEquals(placing().after([{ type: "shot", seat: 0, cell: 0 }]).code, "not-your-turn");
  });

  const ENDINGS = [
    ["the last ship sinks", SEA_CELLS.join(" "), 0, "sunk"],
    ["a third turn in a row expires", "expire A9 expire B9 expire", 1, "time"],
    ["both let their turns expire", "expire expire expire expire expire", null, "abandoned"],
    ["only the opponent's last turn expired", "expire A9 expire expire expire", 1, "time"],
    ["the bell finds a lead in score", "J5 A9 expire B9 bell", 0, "bell"],
    ["the bell finds equal scores and more hits", "A9 A1 bell", 1, "bell"],
    ["the bell gives nothing for not firing", "A9 bell", null, "bell"],
    ["the bell finds them level", "A9 expire bell", null, "bell"],
  ];
  for (const [when, script, winner, reason] of ENDINGS) {
    it(`ends when ${when}`, () =>
      assertEquals(battle(script).position.outcome, { winner, reason }));
  }

  const POINTS = [
    ["a win at the bell", "A1 A9 A9 bell", null, [2, 0]],
    ["a draw", "A9 A9 bell", null, [1, 1]],
    ["a draw without a shot", "A9 bell", null, [1, 0]],
    ["a walkover", "A1 B1 C1 A9 A1 B1 C1 A9", 1, [0, 0]],
    ["a resignation after the winner's fifth shot", "A1 B1 C1 D1 A9", 0, [2, 0]],
    ["a resignation after the loser's fifth shot", "A1 B1 C1 D1 A9", 1, [0, 2]],
  ];
  for (const [what, script, winner, points] of POINTS) {
    it(`earns ${points.join(" and ")} tournament points for ${what}`, () => {
      const resignation = winner === null
        ? []
        : [{ type: "end", outcome: { winner, reason: "resigned" } }];
      const { position } = battle(script).after(resignation);
      assertEquals([0, 1].map((seat) => pointsFor(position, seat)), points);
    });
  }

  it("forgives earlier expiries after a shot", () => {
    assertEquals(battle("expire A9 expire B9 A9 C9 expire").position.outcome, null);
  });

  it("is void if the bell finds it placing", () => {
    const { outcome } = ringBell(placing()).position;
    assertEquals(outcome, { winner: null, reason: "abandoned" });
  });

  it("never changes once it has ended", () => {
    for (const type of ["expire", "ready", "arrange", "join", "end", "shot"]) {
      assertEquals(battle("bell").after([{ type, seat: 0 }]).code, "match-over");
    }
  });

  it("needs a whole fleet to be ready, and then locks it", () => {
    const fleet = parseFleet(SEA_FLEET, RULE_SETS.sea);
    assertEquals(placing().after(lockIn(0, fleet.slice(1))).code, "fleet-incomplete");
    assertEquals(placing().after([...lockIn(0, fleet), ...lockIn(0, fleet)]).code, "fleet-locked");
  });

  it("seats no third player, and keeps a rematch for the same opponent", () => {
    assertEquals(placing().after([{ type: "join", player: person(3) }]).code, "seat-taken");
    assertEquals(placing(RULE_SETS.sea, { rematch: { of: "X", opponent: 3 } }).code, "seat-taken");
  });

  it("shows a fleet only to its owner until the end, even when serialised", () => {
    const shown = (match, seat) => match.viewFor(seat).fleets.map(Boolean);
    assertEquals([0, 1, null].map((seat) => shown(battle("A1"), seat)), [
      [true, false],
      [false, true],
      [false, false],
    ]);
    assertFalse(JSON.stringify(battle("A1")).includes("cells"));
    assertEquals(shown(battle("bell"), null), [true, true]);
  });

  it("always ends with the winner's twenty or seventeen hits, whatever is fired", () => {
    const games = fc.tuple(fc.constantFrom(RULE_SETS.sea, RULE_SETS.classic), fc.integer());
    return fc.assert(
      fc.property(games, ([rules, seed]) => {
        const random = seededRandom(seed);
        let match = placing(rules)
          .after([0, 1].flatMap((seat) => lockIn(seat, randomFleet(rules, random))));
        while (match.position.turn !== null) {
          const { turn: seat, sides } = match.position;
          const cell = pick(cellsMarked(sides[1 - seat].waters, "unknown"), random);
          match = match.after([{ type: "shot", seat, cell }]);
        }
        const { winner } = match.position.outcome;
        const { hits, score } = tallyOf(match.position, winner);
        assertEquals([hits, score], rules.name === "sea" ? [20, 200] : [17, 170]);
        assert(scoreOf(match.position, 1 - winner) < score);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});
