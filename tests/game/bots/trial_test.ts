import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  afterRound,
  dealTestFleets,
  meanMisses,
  meanMissesOfLevel,
  openTrial,
  questionsOf,
} from "../../../game/bots/trial.ts";
import { parseAnswer } from "../../../game/bots/turn.ts";
import { formatFleet, parseFleet } from "../../../game/fleet.ts";
import { formatCell } from "../../../game/grid.ts";
import { isBasic, RULE_SETS } from "../../../game/rules.ts";
import { cellsMarked } from "../../../game/waters.ts";
import { CLASSIC_FLEET } from "../../support/client.ts";
import { firstOpenCell } from "../../support/programs.ts";

const rules = RULE_SETS.classic;
const FLEETS = [CLASSIC_FLEET, "A1-E1 F1-I1 A2-C2 D2-F2 G2-H2"].map((text) =>
  parseFleet(text, rules)
);

function finish(steps) {
  let step;
  do step = steps.next(); while (!step.done);
  return step.value;
}

describe("a program's answer", () => {
  it("is a cell's name, or a row and a column", () => {
    for (const answer of ["B7", "b7", "(6, 1)", "[6, 1]", "[6,1]"]) {
      assertEquals(formatCell(parseAnswer(answer)), "B7", answer);
    }
  });

  it("is nothing else", () => {
    for (
      const answer of ["", "None", "61", "(10, 0)", "(0, 10)", "(-1, 0)", "(1.5, 2)", "[1,2,3]"]
    ) {
      assertEquals(parseAnswer(answer).code, "bad-cell", answer);
    }
  });

  it("is never asked for under other rules", () => {
    const names = ["sea", "classic", "quick", "salvo", "arsenal", "own"];
    assertEquals(names.filter((name) => isBasic({ ...rules, name })), ["sea", "classic"]);
  });
});

describe("a trial", () => {
  it("asks the same of two fleets that no shot has told apart", () => {
    const trial = afterRound(openTrial("test", rules, FLEETS), ["A1", "A1"]);
    const [first, second] = questionsOf(trial);
    assertEquals({ ...second, game: "0" }, first);
    assertEquals([first.board[0], first.ships], ["x.........", [5, 4, 3, 3, 2]]);
  });

  it("counts a program's misses as it does a level's", () => {
    let trial = openTrial("test", rules, FLEETS);
    for (let asked; (asked = questionsOf(trial)).length > 0;) {
      trial = afterRound(trial, asked.map(firstOpenCell));
    }
    // The fleets end at the 82nd cell and the 18th, and have 17 cells each.
    assertEquals([trial.rounds, meanMisses(trial)], [82, 33]);
    const level = { aim: (waters) => cellsMarked(waters, "unknown")[0] };
    assertEquals(finish(meanMissesOfLevel(level, FLEETS, rules)), 33);
  });

  it("names the game in which a shot was not allowed", () => {
    const trial = afterRound(openTrial("test", rules, FLEETS), ["A1", "B2"]);
    const { game, answer, waters } = afterRound(trial, ["B2", "B2"]);
    assertEquals([game, answer, waters], ["1", "B2", trial.targets[1].waters]);
  });

  it("is on the same hundred fleets at every test", () => {
    const deal = (rules) => finish(dealTestFleets(rules)).map(formatFleet);
    const fleets = deal(rules);
    assertEquals(deal(rules), fleets);
    assert(new Set(fleets).size === 100);
  });
});
