import { attack } from "../../../game/ai/solo.ts";
import { CELLS, parseCell } from "../../../game/grid.ts";
import { seededRandom } from "../../../game/random.ts";
import { allBerths, zoneOf } from "../../../game/ship.ts";
import { cellsMarked, lengthsAfloat, strike, UNCHARTED } from "../../../game/waters.ts";

export const SEA_FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";
export const CLASSIC_FLEET = "C3-G3 C4-F4 H3-H5 A8-C8 J9-J10";

export const cells = (text) => text.split(" ").filter(Boolean).map(parseCell);

/** The waters after these shots; any that would be refused is left out. */
export function watersAfter(shots, fleet, rules) {
  return shots.reduce(
    (waters, cell) => strike(waters, cell, fleet, rules).waters ?? waters,
    UNCHARTED,
  );
}

export function meanMisses(aim, fleets, rules) {
  const random = seededRandom(3);
  const results = fleets.flatMap((fleet) => [...attack(aim, fleet, rules, random)]);
  return results.filter((result) => result === "miss").length / fleets.length;
}

/** The true chances of a hit, from a plain listing of every layout that fits the waters. */
export function chancesByListing(waters, rules) {
  const isHit = (cell) => waters.marks[cell] === "hit";
  const mayHold = (cell) => isHit(cell) || waters.marks[cell] === "unknown";
  const choices = lengthsAfloat(waters, rules).map((length) =>
    allBerths(length).filter((berth) => berth.every(mayHold) && !berth.every(isHit))
  );
  const hits = cellsMarked(waters, "hit");
  const { cells: sounded = [], count = 0 } = waters.sounding ?? {};
  const soundsRight = (held) =>
    sounded.filter((cell) => held.includes(cell) || waters.marks[cell] === "sunk").length === count;
  const counts = CELLS.map(() => 0);
  let layouts = 0;
  function place(ship, held, closed) {
    if (ship < choices.length) {
      for (const berth of choices[ship]) {
        if (berth.some((cell) => closed.includes(cell))) continue;
        place(ship + 1, [...held, ...berth], [...closed, ...zoneOf(berth, rules)]);
      }
    } else if (hits.every((hit) => held.includes(hit)) && soundsRight(held)) {
      layouts++;
      for (const cell of held) if (!isHit(cell)) counts[cell]++;
    }
  }
  place(0, [], []);
  return counts.map((count) => count / layouts);
}
