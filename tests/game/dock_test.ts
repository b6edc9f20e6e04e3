import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { allowedStarts, arrange, emptyDock } from "../../game/dock.ts";
import { formatFleet } from "../../game/fleet.ts";
import { CELLS, parseCell } from "../../game/grid.ts";
import { Refusal } from "../../game/refusal.ts";
import { RULE_SETS } from "../../game/rules.ts";

/** Plays moves such as `A1`, `rotate`, `select:destroyer`, `turn:A1` and `drag:A1:B2`. */
function after(script, rules = RULE_SETS.sea) {
  return script.split(" ").reduce((dock, word) => {
    const [type, a, b] = parseCell(word) === undefined ? word.split(":") : ["touch", word];
    const cell = a && parseCell(a);
    return arrange(dock, { type, kind: a, cell, from: cell, to: b && parseCell(b) }, rules);
  }, emptyDock(rules));
}

describe("placing ships", () => {
  const ACCEPTED = [
    ["starts with the largest ship, across", "A1", "A1-D1", "cruiser"],
    ["rotates the ship in hand", "rotate A1", "A1-A4", "cruiser"],
    ["keeps a class in hand while any are left", "select:submarine A1", "A1-B1", "submarine"],
    ["then takes the largest left", "select:cruiser A1 A3", "A1-C1 A3-C3", "battleship"],
    ["picks up a ship that is clicked", "A1 A3 C1", "A3-C3", "battleship"],
    ["holds a lifted ship as it lay", "rotate A1 rotate A2 C3", "C3-C6", "cruiser"],
    ["drags a ship by any of its cells", "A1 drag:C1:E5", "C5-F5", "cruiser"],
    ["drags a ship over its own old place", "A1 drag:A1:B1", "B1-E1", "cruiser"],
    ["turns a placed ship about its first cell", "A1 turn:C1", "A1-A4", "cruiser"],
  ];
  for (const [behaviour, script, fleet, inHand] of ACCEPTED) {
    it(behaviour, () => {
      const dock = after(script);
      assertEquals([formatFleet(dock.layout), dock.inHand], [fleet, inHand]);
    });
  }

  const REFUSED = [
    ["H1", "off-board"],
    ["rotate A8", "off-board"],
    ["E5 C5", "overlapping"],
    ["A1 E2", "touching"],
    ["A1 select:battleship", "none-left"],
    ["select:carrier", "none-left"],
    ["A1 drag:D1:B1", "off-board"],
    ["A1 A3 turn:A1", "overlapping"],
    ["drag:A1:B1", "no-ship-there"],
  ];
  for (const [script, code] of REFUSED) {
    it(`refuses "${script}" as ${code}`, () => assertEquals(after(script).code, code));
  }

  it("lets classic ships touch, and holds nothing once all are placed", () => {
    assertEquals(after("A1 A2 A3 A4 A5", RULE_SETS.classic).inHand, null);
  });

  it("offers exactly the cells on which a click would place the ship", () => {
    const dock = after("C3 rotate H5");
    const placing = CELLS.filter((cell) => {
      const next = arrange(dock, { type: "touch", cell }, RULE_SETS.sea);
      return !(next instanceof Refusal) && next.layout.length === 3;
    });
    assertEquals(allowedStarts(3, "down", dock.layout, RULE_SETS.sea), placing);
  });
});
