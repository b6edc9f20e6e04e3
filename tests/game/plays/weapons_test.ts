import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseCell } from "../../../game/grid.ts";
import { lastPlay, playsOf } from "../../../game/plays/play.ts";
import { echoOf } from "../../../game/plays/sonar.ts";
import { reachOf, weaponsLeft } from "../../../game/plays/weapons.ts";
import { tallyOf } from "../../../game/position.ts";
import { Refusal } from "../../../game/refusal.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";
import { cellsMarked } from "../../../game/waters.ts";
import { CLASSIC_FLEET } from "../ai/boards.ts";
import { names, played, told } from "./matches.ts";

const { arsenal, classic } = RULE_SETS;
const after = (script, rules = arsenal) => played(rules, script, CLASSIC_FLEET);
const target = (script) => after(script).position.sides[1].waters;

describe("a weapon", () => {
  for (
    const [script, shots] of [
      ["bomb C3", "C3 hit, C2 miss, B3 miss, D3 hit, C4 hit"],
      ["bomb J10", "J10 hit, J9 sunk, I10 miss"],
      ["C3, A1, C2, A2, bomb C3", "B3 miss, D3 hit, C4 hit"],
      ["torpedo H3", "A3 miss, B3 miss, C3 hit"],
      ["C3, A1, A3, A2, torpedo A3", "B3 miss, D3 hit"],
      ["sonar B1, A1, torpedo A1", [..."DEFGHIJ"].map((column) => `${column}1 miss`).join(", ")],
    ]
  ) {
    it(`fires at ${shots} after ${script}`, () => {
      assertEquals(told(lastPlay(after(script).position).shots), shots);
    });
  }

  for (
    const [script, count, clear] of [
      ["sonar D4", 6, ""],
      ["C3, A1, sonar D4", 5, ""],
      ["sonar A1", 0, "A1 B1 A2 B2"],
      ["A8, A1, sonar A10", 0, "A9 B9 A10 B10"],
    ]
  ) {
    it(`hears ${count} unhit cells after ${script}`, () => {
      const waters = target(script);
      assertEquals([waters.sounding.count, names(cellsMarked(waters, "clear"))], [count, clear]);
    });
  }

  it("keeps a sonar's count, and knows how much of it is still to be found", () => {
    const waters = target("sonar J10, A1, J9, A2, I9");
    assertEquals([waters.sounding.count, echoOf(waters).count], [2, 1]);
    assertEquals(names(echoOf(waters).cells), "J10 I10");
  });

  it("takes the turn even where a hit earns another shot", () => {
    const rules = { ...arsenal, extraShot: true };
    const turns = ["C3", "bomb D3", "torpedo A8", "sonar D4"]
      .map((script) => after(script, rules).position.turn);
    assertEquals(turns, [0, 1, 1, 1]);
  });

  it("is used once by each side", () => {
    const { position } = after("bomb A1, sonar A1, torpedo A5");
    assertEquals(weaponsLeft(position, 0, arsenal), ["sonar"]);
    assertEquals(weaponsLeft(position, 1, arsenal), ["bomb", "torpedo"]);
  });

  for (
    const [rules, script, code, detail] of [
      [arsenal, "bomb A1, A1, bomb E5", "no-weapon", "bomb"],
      [classic, "sonar A1", "no-weapon", "sonar"],
      [arsenal, "sonar A1, A1, bomb A1", "nothing-in-reach", "A1"],
      [arsenal, "sonar A1, A1, B2", "known-water", "B2"],
    ]
  ) {
    it(`is refused as ${code} under ${rules.name}: ${script}`, () => {
      assertEquals(after(script, rules), new Refusal(code, detail));
    });
  }

  it("stops at the edge of a small board", () => {
    const rules = ownRules(arsenal, { size: 6, ships: [2] });
    const { waters } = played(rules, "", "A1-B1").position.sides[1];
    const reach = (weapon) => names(reachOf(weapon, parseCell("F6"), waters));
    assertEquals(rules.weapons.map(reach), ["F6 F5 E6", "A6 B6 C6 D6 E6 F6", "F6 F5 E6 E5"]);
    assertEquals(played(rules, "bomb G6", "A1-B1"), new Refusal("bad-cell", "G6"));
  });

  it("misses once for each cell of water that it fires on", () => {
    const misses = (script) => tallyOf(after(script).position, 0).misses;
    assertEquals(["bomb C3", "torpedo A1", "sonar A1"].map(misses), [2, 10, 0]);
  });

  it("has its place among the turns of the match", () => {
    const script = ["A1", "sonar A1", "sonar E5", "E5", "bomb J1", "F5"];
    const { position } = after(script.join(", "));
    const plays = playsOf(position);
    const words = ({ order }) => `${order.weapon ?? ""} ${names([order.cell])}`.trim();
    assertEquals(plays.map(words), script);
    assertEquals(plays.flatMap(({ shots }) => shots), position.shots);
    const lasts = script.map((_, at) =>
      lastPlay(after(script.slice(0, at + 1).join(", ")).position)
    );
    assertEquals(lasts, plays);
    assertEquals(lastPlay(after("").position), undefined);
  });
});
