import { checkFleet, type Fleet, type Layout } from "./fleet.ts";
import { CELLS } from "./grid.ts";
import { pick, type Random } from "./random.ts";
import { Refusal } from "./refusal.ts";
import type { Rules } from "./rules.ts";
import { findRoom, type Option, vacanciesOf, type Vacancy } from "./variants/room.ts";

/**
 * Own rules need one legal draw in 50,000 (`sea` has one in 3,900), so an empty board never runs
 * out. Ships placed by hand can leave any odds, and the search then stands in.
 */
const MAX_DRAWS = { emptyBoard: 2_000_000, partPlaced: 100_000 };

/** A fleet drawn uniformly from all legal layouts. */
export function randomFleet(rules: Rules, random: Random): Fleet {
  const fleet = completeFleet([], rules, random);
  if (!fleet) throw new Error(`No fleet fits the ${rules.name} rules`);
  return fleet;
}

/** A random fleet that keeps the ships already placed, or nothing if none can be found. */
export function completeFleet(placed: Layout, rules: Rules, random: Random): Fleet | undefined {
  const vacancies = vacanciesOf(placed, rules, random);
  const room = findRoom(vacancies);
  if (room === "none") return undefined;
  const draws = placed.length === 0 ? MAX_DRAWS.emptyBoard : MAX_DRAWS.partPlaced;
  const berths = drawUniformly(vacancies, draws, random) ?? room;
  if (berths === "undecided") return undefined;
  const added = berths
    .map(({ cells }, index) => ({ kind: vacancies[index]!.shipClass.kind, cells }));
  const fleet = checkFleet([...placed, ...added], rules);
  return fleet instanceof Refusal ? undefined : fleet;
}

/**
 * Any clash throws the whole draw away. Retrying only the clashing ship would favour the layouts
 * whose first ships leave the later ones few choices.
 */
function drawUniformly(
  vacancies: readonly Vacancy[],
  draws: number,
  random: Random,
): Option[] | undefined {
  const closedInDraw = new Int32Array(CELLS.length);
  const chosen: Option[] = [];
  draws: for (let draw = 1; draw <= draws; draw++) {
    for (let index = 0; index < vacancies.length; index++) {
      const option = pick(vacancies[index]!.options, random);
      for (const cell of option.cells) if (closedInDraw[cell] === draw) continue draws;
      for (const cell of option.zone) closedInDraw[cell] = draw;
      chosen[index] = option;
    }
    return chosen;
  }
}
