import { LEVELS } from "../../game/ai/levels.ts";
import { randomFleet } from "../../game/deal.ts";
import { formatFleet } from "../../game/fleet.ts";
import { formatCell } from "../../game/grid.ts";
import { pick, seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { allSunk, type Strike, strike, UNCHARTED } from "../../game/waters.ts";

/** A fleet, and the shots with which `hunter` sinks it: worked out before anything is timed. */
export interface Script {
  readonly fleet: string;
  readonly shots: readonly { readonly cell: string; readonly hits: boolean }[];
}

const random = seededRandom(1);

const SCRIPTS = Array.from({ length: 100 }, (): Script => {
  const fleet = randomFleet(RULE_SETS.sea, random);
  const shots = [];
  for (let waters = UNCHARTED; !allSunk(waters, RULE_SETS.sea);) {
    const cell = LEVELS.hunter.aim(waters, RULE_SETS.sea, random);
    const struck = strike(waters, cell, fleet, RULE_SETS.sea) as Strike;
    shots.push({ cell: formatCell(cell), hits: struck.result !== "miss" });
    waters = struck.waters;
  }
  return { fleet: formatFleet(fleet), shots };
});

export function realisticScript(): Script {
  return pick(SCRIPTS, random);
}

/** Never misses, for when the number of matches matters and not their length. */
export function shortScript(): Script {
  const { fleet, shots } = realisticScript();
  return { fleet, shots: shots.filter(({ hits }) => hits) };
}
