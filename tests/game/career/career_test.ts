import { assert, assertAlmostEquals, assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LEVEL_NAMES } from "../../../game/ai/levels.ts";
import { careerOf, Logbook, milesFor, RANK_NAMES } from "../../../game/career/career.ts";
import { MEDAL_NAMES, nearestMedal } from "../../../game/career/medals.ts";
import {
  choiceTrend,
  headToHeads,
  matchesToGrade,
  placingsOf,
  ratingHistory,
} from "../../../game/career/trends.ts";
import { RULE_SET_NAMES } from "../../../game/rules.ts";
import { ASSETS } from "../../../views/assets.ts";
import { TEXTS } from "../../../views/texts.ts";

const rival = (changes) => ({
  id: 1,
  kind: "person",
  level: null,
  score: 90,
  hits: 12,
  ...changes,
});
const against = (changes) => ({ rivals: [rival(changes)] });
const computer = (level) =>
  against({ id: 100 + LEVEL_NAMES.indexOf(level), kind: "computer", level });

/** An ordinary win under the usual rules. */
const won = (changes) => ({
  code: "MATCH",
  day: "Monday",
  rules: "sea",
  tournament: null,
  round: null,
  assisted: false,
  reason: "sunk",
  verdict: "win",
  shots: 56,
  hits: 20,
  ratingChange: null,
  ...against(),
  ...changes,
});
const lost = (changes) => won({ verdict: "loss", shots: 45, hits: 12, ...changes });
const gaveUp = lost({ reason: "resigned", shots: 9, hits: 5 });
const MELEE = { rivals: [rival(), rival({ id: 2 })] };
const TEAMS = { rivals: [rival(), rival({ id: 2, mate: 1 }), rival({ id: 3 })] };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const earnedIn = (matches) =>
  careerOf(matches).medals.filter(({ earned }) => earned).map(({ name }) => name);

describe("miles", () => {
  const CASES = [
    ["a win over a person", won(), 50],
    ["a win over the weakest level", won(computer("cadet")), 35],
    ["a win over the strongest", won(computer("admiral")), 30 + 5 * LEVEL_NAMES.length],
    ["a win with the coach", won({ assisted: true }), 30],
    ["a win under own rules", won({ rules: "own" }), 30],
    ["a fleet made to sink at once", won({ rules: "own", shots: 1, hits: 1 }), 0],
    ["a loss", lost(), 22],
    ["a loss in a few turns", lost({ shots: 3, hits: 1 }), 11],
    ["a draw at the bell", lost({ verdict: "draw", reason: "bell" }), 22],
    ["resigning after ten shots", lost({ reason: "resigned", shots: 10, hits: 4 }), 4],
    ["a melee that others left", lost({ ...MELEE, reason: "resigned" }), 22],
    ["leaving a melee", lost({ ...MELEE, leftEarly: true }), 12],
    ["a melee that a team-mate won alone", won({ ...TEAMS, shots: 2, hits: 0 }), 0],
    [
      "a win over the weakest level with the strongest as team-mate",
      won({ rivals: [rival({ level: "cadet" }), rival({ level: "admiral", mate: 1 })] }),
      35,
    ],
    [
      "a win over the weakest level, after the host sent a person away",
      won({ rivals: [rival({ level: "cadet" }), rival({ place: null })] }),
      35,
    ],
    ["resigning at once", gaveUp, 0],
    ["being resigned to at once", won({ reason: "resigned", shots: 9, hits: 9 }), 0],
  ];
  for (const [what, match, miles] of CASES) {
    it(`for ${what} are ${miles}`, () => assertEquals(milesFor(match), miles));
  }
});

describe("ranks", () => {
  it("come twice in a first lesson of three losses", () => {
    assertEquals([0, 1, 3].map((count) => careerOf(times(count, () => lost())).rank), [
      "recruit",
      "deckhand",
      "sailor",
    ]);
  });

  it("are not used up by a term of 150 wins over people", () => {
    assertEquals(careerOf(times(150, () => won())).nextRank, "legend");
    assertEquals(careerOf(times(200, () => won())).nextRank, undefined);
  });

  it("are not called as the computer's levels are, in any language", () => {
    for (const { career, game } of Object.values(TEXTS)) {
      const levels = Object.values(game.levels);
      assertEquals(Object.values(career.ranks).filter((name) => levels.includes(name)), []);
    }
  });
});

describe("a medal", () => {
  /** For each: a history that earns it with its last match, and a last match that falls short. */
  const CASES = {
    victory: [[lost(), won()], won({ assisted: true })],
    blaze: [[won(), gaveUp, won(), won(), won()], won({ reason: "resigned", shots: 0 })],
    bullseye: [[won({ shots: 40 })], won({ shots: 41 })],
    unscathed: [[won(against({ score: 0 }))], won({ rivals: [rival({ score: 0 }), rival()] })],
    giant: [[won({ ratingChange: 20 })], won({ ratingChange: 19 })],
    admiral: [[won(computer("admiral"))], won(computer("captain"))],
    champion: [[won({ round: "final" })], lost({ round: "final" })],
    brawler: [[won(MELEE)], lost(MELEE)],
    allies: [[lost(TEAMS)], lost({ ...TEAMS, leftEarly: true })],
    storm: [times(10, () => lost(MELEE)), lost()],
    broadside: [[won({ rules: "salvo" })], lost({ rules: "salvo" })],
    torpedo: [[won({ rules: "arsenal" })], won({ rules: "classic" })],
    contender: [[lost({ tournament: 1 })], { ...gaveUp, tournament: 1 }],
    explorer: [RULE_SET_NAMES.map((rules) => lost({ rules })), lost({ rules: "own" })],
    shipmates: [times(5, (id) => lost(against({ id }))), lost(computer("cadet"))],
    summit: [
      ["cadet", "hunter", "captain"].map((level) => won(computer(level))),
      won(computer("cadet")),
    ],
    machine: [[won(against({ kind: "bot" }))], won(computer("cadet"))],
    launch: [[lost()], lost({ reason: "resigned" })],
    boomerang: [[{ ...gaveUp, ...against({ id: 2 }) }, lost(), won()], won(against({ id: 2 }))],
    whisker: [[won(against({ hits: 18 }))], won(against({ hits: 17 }))],
    powder: [times(10, () => won()), won({ hits: 19 })],
    lighthouse: [times(5, (day) => lost({ day })), lost({ day: 0 })],
    helm: [times(25, () => lost()), gaveUp],
    kraken: [times(100, () => lost()), gaveUp],
  };
  for (const name of MEDAL_NAMES) {
    it(`called ${name} is earned by its deed, and not by a near miss`, () => {
      const [history, nearMiss] = CASES[name];
      assert(earnedIn(history).includes(name));
      assertFalse(earnedIn([...history.slice(0, -1), nearMiss]).includes(name));
    });
  }

  it("for beating one rival is not earned in a melee, which also ends no run of wins", () => {
    const rivals = [
      ...["cadet", "hunter", "admiral"].map((level) => computer(level).rivals[0]),
      rival({ kind: "bot" }),
    ].map((each) => ({ ...each, score: 0, hits: 20 }));
    const melees = [lost({ rivals }), ...times(3, () => won({ rivals, shots: 20 }))];
    assertEquals(earnedIn(melees), ["victory", "brawler", "launch"]);
    assert(earnedIn([won(), won(), lost(MELEE), won()]).includes("blaze"));
  });

  it("has a picture, and so has each rank", () => {
    const drawn = (file) =>
      [...ASSETS.get(file).matchAll(/<symbol id="(\w+)"/g)].map(([, name]) => name);
    assertEquals(drawn("career/medals.svg").sort(), MEDAL_NAMES.toSorted());
    assertEquals(drawn("career/ranks.svg"), RANK_NAMES);
  });

  it("is nearest if it is easy, or nearly done", () => {
    const nearest = (matches) => nearestMedal(careerOf(matches).medals).name;
    assertEquals(nearest([]), "launch");
    assertEquals(nearest([lost()]), "victory");
    assertEquals(nearest([won(), won()]), "blaze");
    assertEquals(nearest([won(), won(), lost()]), "broadside");
  });
});

describe("any career", () => {
  const anyMatch = fc.record({
    rules: fc.constantFrom(...RULE_SET_NAMES, "own"),
    verdict: fc.constantFrom("win", "win", "draw", "loss"),
    reason: fc.constantFrom("sunk", "resigned", "bell"),
    shots: fc.nat(40),
    day: fc.nat(6),
    rivals: fc.array(fc.record({ id: fc.nat(6), hits: fc.nat(20) }).map(rival), {
      minLength: 1,
      maxLength: 5,
    }),
  });

  it("is the sum of what each result announced, so nothing is lost or given twice", () =>
    fc.assert(
      fc.property(fc.array(anyMatch, { maxLength: 30, size: "max" }), (some) => {
        const matches = some.map((match, code) => won({ ...match, code }));
        const gains = matches.map(({ code }) => new Logbook().enter(matches, code));
        const logbook = new Logbook();
        assertEquals(matches.map((match) => logbook.enter([match], match.code)), gains);
        assertEquals(gains.reduce((sum, { miles }) => sum + miles, 0), careerOf(matches).miles);
        const announced = gains.flatMap(({ medals }) => medals.map(({ name }) => name));
        assertEquals(announced.sort(), earnedIn(matches).sort());
      }),
      { seed: 1, numRuns: 40 },
    ));
});

describe("a profile's figures", () => {
  it("count the rating back from today's", () => {
    const matches = [won({ ratingChange: 16 }), won(), lost({ ratingChange: -10 })];
    assertEquals(ratingHistory(matches, 1306), [1300, 1316, 1306]);
  });

  it("give a record against each rival, the most met first", () => {
    const matches = [
      won({ place: 1, ...against({ id: 2, place: 2 }) }),
      lost({ place: 2, rivals: [rival({ place: 3 }), rival({ id: 3, place: 1 })] }),
      lost({ place: 2, ...against({ place: 1 }) }),
      lost({ place: 1, verdict: "draw", ...against({ place: 1 }) }),
    ];
    assertEquals(headToHeads(matches), [
      { rival: 1, wins: 1, draws: 1, losses: 1 },
      { rival: 2, wins: 1, draws: 0, losses: 0 },
      { rival: 3, wins: 0, draws: 0, losses: 1 },
    ]);
  });

  it("grade the first five and the latest five that were played without help", () => {
    const helped = [won({ assisted: true }), lost({ ...MELEE, leftEarly: true })];
    const matches = [gaveUp, ...times(30, (code) => won({ code })), ...helped];
    assertEquals(matchesToGrade(matches), [0, 1, 2, 3, 4, 25, 26, 27, 28, 29]);
  });

  it("tell a trend from four grades or more", () => {
    const trend = (...grades) => choiceTrend(grades.map((accuracy) => ({ accuracy })));
    assertEquals(trend(0.1, 0.5, 0.9), undefined);
    assertAlmostEquals(trend(0.4, 0.6, 0, 0.7, 0.9).lately, 0.8);
    assertEquals(trend(0.4, 0.6, 0, 0.7, 0.9).direction, "rising");
    assertEquals(trend(0.6, 0.6, 0.6, 0.62).direction, "steady");
    assertEquals(trend(0.6, 0.6, 0.5, 0.5).direction, "falling");
  });

  it("map the fleets of the commonest board", () => {
    const on = (size, ...cells) => ({ size, fleet: [{ cells }] });
    const { size, fleets, counts } = placingsOf([on(10, 0, 1), on(7, 1, 2), on(7, 2, 3)]);
    assertEquals([size, fleets, counts.slice(0, 5)], [7, 2, [0, 1, 2, 1, 0]]);
  });
});
