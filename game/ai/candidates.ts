import type { Cell } from "../grid.ts";
import { echoOf, overlap } from "../plays/sonar.ts";
import type { Rules } from "../rules.ts";
import { lengthsAfloat, type Waters } from "../waters.ts";
import { atlasFor, type Entry } from "./atlas.ts";

/** The berths where a ship still afloat could lie, judging each ship by itself. */
export function candidates(waters: Waters, rules: Rules): Entry[] {
  const afloat = lengthsAfloat(waters, rules);
  const isHit = (cell: Cell): boolean => waters.marks[cell] === "hit";
  const mayHoldShip = (cell: Cell): boolean => waters.marks[cell] === "unknown" || isHit(cell);
  const echo = echoOf(waters);
  return atlasFor(rules).entries.filter(({ cells, halo }) =>
    afloat.includes(cells.length) && cells.every(mayHoldShip) &&
    // A ship hit in every cell would have sunk.
    !cells.every(isHit) && !halo.some(isHit) &&
    (!echo || overlap(cells, echo) <= echo.count)
  );
}
