import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { heatMap } from "../../../game/ai/heat.ts";
import { randomFleet } from "../../../game/deal.ts";
import { parseFleet } from "../../../game/fleet.ts";
import { CELLS, formatCell, parseCell } from "../../../game/grid.ts";
import { seededRandom, shuffled } from "../../../game/random.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { UNCHARTED, unchartedWaters } from "../../../game/waters.ts";
import { cells, chancesByListing, CLASSIC_FLEET, SEA_FLEET, watersAfter } from "./boards.ts";

const { sea, classic, quick } = RULE_SETS;
const anyGame = fc.tuple(fc.constantFrom(sea, classic), fc.integer());

/** Sinks all but a few ships, and fires at a share of the other cells. */
function lateWaters(rules, afloat, share, random) {
  const fleet = randomFleet(rules, random);
  const ships = shuffled(fleet, random).map((ship) => shuffled(ship.cells, random));
  const spared = ships.slice(0, afloat).map(([cell]) => cell);
  const others = CELLS.filter((cell) => !spared.includes(cell) && random() < share);
  return watersAfter([...ships.slice(afloat).flat(), ...others], fleet, rules);
}

function assertNearTruth(waters, rules, tolerance) {
  const heat = heatMap(waters, rules);
  chancesByListing(waters, rules).forEach((truth, cell) => {
    assertAlmostEquals(heat[cell], truth, tolerance);
    if (truth === 0 || truth === 1) assertEquals(heat[cell], truth, formatCell(cell));
  });
}

describe("the heat map", () => {
  it("is exact when few layouts are left", async () => {
    await fc.assert(
      fc.property(anyGame, ([rules, seed]) => {
        assertNearTruth(lateWaters(rules, 2, 0.6, seededRandom(seed)), rules, 1e-9);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it("is within two points of the truth when it has to sample", async () => {
    await fc.assert(
      fc.property(anyGame, ([rules, seed]) => {
        const afloat = rules === sea ? 4 : 3;
        assertNearTruth(lateWaters(rules, afloat, 0.3, seededRandom(seed)), rules, 0.02);
      }),
      { seed: 2, numRuns: 16 },
    );
  });

  it("adds up to the fleet's cells on an empty board, the same each time", () => {
    for (const [rules, shipCells] of [[sea, 20], [classic, 17]]) {
      const heat = heatMap(UNCHARTED, rules);
      assertAlmostEquals(heat.reduce((sum, chance) => sum + chance), shipCells);
      assertEquals(heatMap(UNCHARTED, rules), heat);
    }
  });

  it("is as symmetric as the waters, and no more", () => {
    const alike = (heat, names) => new Set(cells(names).map((cell) => heat[cell])).size === 1;
    assert(alike(heatMap(UNCHARTED, sea), "B3 C2 H2 I3 B8 C9 H9 I8"));
    assert(alike(heatMap(unchartedWaters(quick), quick), "A2 B1 F1 G2 A6 B7 F7 G6"));
    const diagonal = heatMap(watersAfter(cells("A1 H8"), parseFleet(SEA_FLEET, sea), sea), sea);
    assert(alike(diagonal, "B1 A2") && alike(diagonal, "E2 B5") && !alike(diagonal, "B1 I10"));
  });

  it("is sure of the only way a line of hits can go on, and of the water at its corners", () => {
    const heat = heatMap(watersAfter(cells("A1 B1"), parseFleet(SEA_FLEET, sea), sea), sea);
    assertEquals(cells("C1 A1 A2 B2 C2").map((cell) => heat[cell]), [1, 0, 0, 0, 0]);
  });

  it("allows that two hits side by side are two ships, where ships may touch", () => {
    const fleet = parseFleet(CLASSIC_FLEET, classic);
    const heat = heatMap(watersAfter(cells("C3 C4 C2 C5"), fleet, classic), classic);
    assert(heat[parseCell("D3")] > 0.5 && heat[parseCell("D4")] > 0.5);
  });

  it("makes sense of waters where every ship is hit and none sunk", async () => {
    await fc.assert(
      fc.property(anyGame, ([rules, seed]) => {
        const random = seededRandom(seed);
        const fleet = randomFleet(rules, random);
        const ships = fleet.map((ship) => shuffled(ship.cells, random));
        const heat = heatMap(
          watersAfter(ships.flatMap((ship) => ship.slice(1)), fleet, rules),
          rules,
        );
        assertAlmostEquals(heat.reduce((sum, chance) => sum + chance), fleet.length);
        assert(ships.every(([spared]) => heat[spared] > 0));
      }),
      { seed: 3, numRuns: 30 },
    );
  });
});
