// The four levels below hunter. Each is weak as a learner is, and has had one idea more than the
// last. All search with no pattern, and none asks where a ship would fit.
import { around, beside, type Cell } from "../grid.ts";
import type { WeaponOrder } from "../plays/play.ts";
import { echoOf } from "../plays/sonar.ts";
import { pick, type Random } from "../random.ts";
import type { Rules, Weapon } from "../rules.ts";
import { cellsMarked, type Waters } from "../waters.ts";
import { best } from "./choice.ts";
import { targetsFor } from "./forecast.ts";

/** How many misses beside a hit make ensign forget it. */
const PATIENCE = 2;

/** How many times likelier a shot round a hit goes to a side than to a corner. */
const SIDE_ODDS = 6;

/** Often enough that the weapons go while they still have open water to cover. */
const WEAPON_CHANCE = 0.2;

export function aimAnywhere(waters: Waters, _rules: Rules, random: Random): Cell {
  return pick(cellsMarked(waters, "unknown"), random);
}

/** Fires beside a hit, but soon loses heart and leaves the ship burning. */
export function aimAndForget(waters: Waters, _rules: Rules, random: Random): Cell {
  const isFresh = (hit: Cell): boolean =>
    beside(hit).filter((near) => waters.marks[near] === "miss").length < PATIENCE;
  return followOrSearch(cellsMarked(waters, "hit").filter(isFresh).flatMap(beside), waters, random);
}

/** Fires round the hits until the ship sinks, and does not see that they make a line. */
export function aimRoundHits(waters: Waters, _rules: Rules, random: Random): Cell {
  const odds = (hit: Cell, near: Cell): number => beside(hit).includes(near) ? SIDE_ODDS : 1;
  const leads = cellsMarked(waters, "hit")
    .flatMap((hit) => around(hit).flatMap((near) => Array<Cell>(odds(hit, near)).fill(near)));
  return followOrSearch(leads, waters, random);
}

/** Carries on a line of two hits or more, from either end. */
export function aimAlongHits(waters: Waters, rules: Rules, random: Random): Cell {
  const continuesLine = (hit: Cell, next: Cell): boolean => {
    const behind = 2 * hit - next;
    return beside(hit).includes(behind) && waters.marks[behind] === "hit";
  };
  const ends = cellsMarked(waters, "hit").flatMap((hit) =>
    beside(hit).filter((next) => waters.marks[next] === "unknown" && continuesLine(hit, next))
  );
  return ends.length > 0 ? pick(ends, random) : aimRoundHits(waters, rules, random);
}

/** One of the leads if any is open, else where the sonar heard a ship, else anywhere. */
function followOrSearch(leads: readonly Cell[], waters: Waters, random: Random): Cell {
  const open = leads.filter((cell) => waters.marks[cell] === "unknown");
  if (open.length > 0) return pick(open, random);
  const echo = echoOf(waters);
  return pick(echo?.count ? echo.cells : cellsMarked(waters, "unknown"), random);
}

/** Now and then, any weapon, wherever it covers the most unknown cells. */
export function armOnAWhim(
  waters: Waters,
  rules: Rules,
  weapons: readonly Weapon[],
  random: Random,
): WeaponOrder | undefined {
  if (random() >= WEAPON_CHANCE) return undefined;
  const weapon = pick(weapons, random);
  const { cell } = best(targetsFor(weapon, waters, rules), ({ reach }) => reach.length, random);
  return { type: "weapon", weapon, cell };
}

/** The same, but never while there is a hit or an echo to follow. */
export const armWhenIdle: typeof armOnAWhim = (waters, ...rest) =>
  waters.marks.includes("hit") || echoOf(waters)?.count ? undefined : armOnAWhim(waters, ...rest);
