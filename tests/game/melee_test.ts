import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LEVELS } from "../../game/ai/levels.ts";
import { chooseTurn } from "../../game/ai/turn.ts";
import { randomFleet } from "../../game/deal.ts";
import { lockIn } from "../../game/event.ts";
import { parseFleet } from "../../game/fleet.ts";
import { parseCell } from "../../game/grid.ts";
import { Match } from "../../game/match.ts";
import { meleeOutcome, shareOut, targetsOf, teamScore } from "../../game/melee.ts";
import { verdictFor } from "../../game/outcome.ts";
import { shotsDue } from "../../game/plays/volley.ts";
import { scoreOf } from "../../game/position.ts";
import { seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { seatsOf } from "../../game/seat.ts";
import { QUICK_FLEET } from "../support/client.ts";

const ALL_CELLS = "A1 B1 C1 D1 A3 B3 C3 A5 B5 A7 B7".split(" ");
const person = (id) => ({ id, kind: "person" });

function table(
  seats,
  { teams = false, rules = RULE_SETS.quick, fleet = () => parseFleet(QUICK_FLEET, rules) } = {},
) {
  const setup = {
    rules,
    clock: 15,
    code: "M",
    creator: person(0),
    firstShooter: 0,
    melee: { seats, teams },
  };
  const all = [...Array(seats).keys()];
  return Match.open(setup).after([
    ...all.slice(1).map((id) => ({ type: "join", player: person(id) })),
    ...all.flatMap((seat) => lockIn(seat, fleet())),
  ]);
}

/** `2A1` fires at seat 2, `2*` sinks its whole fleet, `-` lets the clock run out, `<1` and `!1` take seat 1 out. */
function play(match, script) {
  const words = script.replace(
    /(\d)\*/g,
    (_, target) => ALL_CELLS.map((cell) => target + cell).join(" "),
  );
  return words.split(" ").filter(Boolean).reduce((match, word) => {
    if (word === "-") return match.after([{ type: "expire" }]);
    const reason = { "<": "resigned", "!": "host" }[word[0]];
    if (reason) return match.after([{ type: "leave", seat: Number(word[1]), reason }]);
    return match.after([{
      type: "shot",
      seat: match.position.turn,
      target: Number(word[0]),
      cell: parseCell(word.slice(1)),
    }]);
  }, match);
}

describe("a melee's turn", () => {
  const TARGETS = [
    ["may go to any rival at first", 4, {}, "", [1, 2, 3]],
    ["may not go to last turn's rival again", 3, {}, "1G1 2G1 0G1", [2]],
    ["may, while a ship burns there", 3, {}, "1A1 1G1 2G1 0G1", [1, 2]],
    ["may, with no other rival afloat", 3, {}, "2* 1G1 0G1 0G2", [1]],
    ["may, after a turn that expired", 3, {}, "1G1 - - - - -", [1, 2]],
    ["bars only the rival fired at last", 4, {}, "1A5 1B5 2G1 - - -", [1, 3]],
    ["may not go to a team-mate", 4, { teams: true }, "", [1, 3]],
  ];
  for (const [rule, seats, options, script, targets] of TARGETS) {
    it(rule, () => {
      const { position } = play(table(seats, options), script);
      assertEquals([position.turn, targetsOf(position, 0)], [0, targets]);
    });
  }

  it("is refused with the cause", () => {
    const match = play(table(6, { teams: true }), "5* 1G1 - - - - -");
    const causes = [undefined, 0, 2, 5, 1].map((target) =>
      match.after([{ type: "shot", seat: 0, target, cell: 20 }]).detail
    );
    assertEquals(causes, ["missing", "self", "mate", "sunk", "again"]);
    assertEquals(play(table(3), "3A1").detail, "nobody");
  });

  it("stays with a captain whose fleet has gone, with one shot in a volley", () => {
    const rules = { ...RULE_SETS.quick, salvo: true };
    const { position } = play(table(3), "1* 2G1");
    assertEquals([position.turn, shotsDue(position, 1, rules), shotsDue(position, 2, rules)], [
      1,
      1,
      4,
    ]);
  });
});

describe("a melee's places", () => {
  const ENDINGS = [
    ["add 30 for the last fleet afloat", 3, {}, "1* 2*", [250, 0, 0], [1, 2, 2], "win loss loss"],
    [
      "can put a sunk captain first",
      3,
      {},
      "1A1 1B1 1C1 1D1 1G1 0* 2G1 - 2*",
      [150, 140, 0],
      [1, 2, 3],
      "win loss loss",
    ],

    ["are a team's, with the scores added", 4, { teams: true }, "1* 3G1 - 3*", [110, 0, 110, 0], [
      1,
      2,
      1,
      2,
    ], "win loss win loss"],
  ];
  for (const [rule, seats, options, script, scores, places, verdicts] of ENDINGS) {
    it(rule, () => {
      const { position } = play(table(seats, options), script);
      const all = seatsOf(position);
      assertEquals([all.map((seat) => scoreOf(position, seat)), position.outcome.places], [
        scores,
        places,
      ]);
      assertEquals(all.map((seat) => verdictFor(seat, position.outcome)).join(" "), verdicts);
      if (options.teams) assertEquals(teamScore(position, 0), 250);
    });
  }

  const AT_THE_BELL = [
    ["are shared by equal scores, with no bonus", "1A1 1G1 2A1 2G1", [1, 1, 3, 3], null],
    ["put the first to leave lowest, whatever they scored", "1A1 1G1 <0 <1", [4, 3, 1, 1], null],
    ["leave out whoever the host sent away", "1G1 2A1 2G1 !0 <3", [null, 1, 2, 3], 1],
    [
      "count three expiries in a row as leaving",
      "- 2G1 3G1 0G1 - 3G2 0G2 1G2 -",
      [4, 1, 1, 1],
      null,
    ],
  ];
  for (const [rule, script, places, winner] of AT_THE_BELL) {
    it(
      rule,
      () =>
        assertEquals(meleeOutcome(play(table(4), script).position, "bell"), {
          winner,
          reason: "bell",
          places,
        }),
    );
  }

  it("go to the last who stayed, once everyone has left", () => {
    assertEquals(play(table(3), "<1 <2 <0").position.outcome, {
      winner: 0,
      reason: "resigned",
      places: [1, 3, 2],
    });
  });

  const DESERTED = [
    ["everyone lets the clock run out", "- - - - - - - - -", null],
    ["the others resigned, and the last lets the clock run out", "<1 <2 - 0G1 0G2 - 2G1 1G1 -", 0],
    ["the host sent the others away, and the last resigns", "!1 !2 <0", null],
  ];
  for (const [what, script, winner] of DESERTED) {
    it(`${winner === null ? "are not" : "are"} given if ${what}`, () => {
      const { outcome } = play(table(3), script).position;
      assertEquals([outcome.winner, verdictFor(0, outcome)], [
        winner,
        winner === null ? "void" : "win",
      ]);
    });
  }
});

describe("a melee of computer levels", () => {
  function playedOut(seats, rules, teams, random) {
    let match = table(seats, { teams, rules, fleet: () => randomFleet(rules, random) });
    while (match.position.turn !== null) {
      match = match.after([
        chooseTurn(LEVELS.hunter, match.position, match.position.turn, rules, random),
      ]);
    }
    return match.position;
  }

  it("ends under every rule set, with scores that agree with the shots", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 3, max: 6 }),
        fc.constantFrom(...Object.values(RULE_SETS)),
        fc.boolean(),
        fc.integer(),
        (seats, rules, wantsTeams, seed) => {
          const teams = wantsTeams && seats % 2 === 0;
          const position = playedOut(seats, rules, teams, seededRandom(seed));
          const afloat = seatsOf(position).filter((seat) => position.sides[seat].afloat);
          assertEquals(new Set(afloat.map((seat) => teams ? seat % 2 : seat)).size, 1);
          for (const seat of seatsOf(position)) {
            const hits = position.shots.filter((shot) =>
              shot.seat === seat && shot.result !== "miss"
            );
            assertEquals(
              scoreOf(position, seat),
              10 * hits.length + (!teams && afloat[0] === seat ? 30 : 0),
            );
          }
          assert(position.shots.every(({ seat, target }) =>
            teams ? (seat + target) % 2 === 1 : seat !== target
          ));
        },
      ),
      { seed: 26, numRuns: 25 },
    ));

  it("picks on no seat", () => {
    const random = seededRandom(3);
    const opening = table(4).position;
    const counts = [0, 0, 0, 0];
    for (let turn = 0; turn < 600; turn++) {
      counts[chooseTurn(LEVELS.cadet, opening, 0, RULE_SETS.quick, random).target]++;
    }
    for (const count of counts.slice(1)) assert(Math.abs(count - 200) < 40, String(counts));
  });
});

describe("dealing a room", () => {
  it("seats everyone once, at as few tables as will do, and evenly", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 400 }),
        fc.integer({ min: 3, max: 6 }),
        (count, seats) => {
          const tables = shareOut([...Array(count).keys()], seats, seededRandom(count));
          const sizes = tables.map(({ length }) => length);
          assertEquals([new Set(tables.flat()).size, tables.length], [
            count,
            Math.ceil(count / seats),
          ]);
          assert(Math.max(...sizes) <= Math.min(seats, Math.min(...sizes) + 1));
        },
      ),
      { seed: 26 },
    ));
});
