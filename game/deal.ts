import { checkFleet, type Fleet, type Layout, missingShips } from "./fleet.ts";
import { type Cell, CELLS } from "./grid.ts";
import { pick, type Random, shuffled } from "./random.ts";
import { Refusal } from "./refusal.ts";
import type { Rules, ShipClass } from "./rules.ts";
import { allBerths, type Berth, zoneOf } from "./ship.ts";

/** One `sea` draw in 3,900 is legal, so an empty board runs out of these once in 10^11 deals. */
const MAX_DRAWS = 100_000;

interface Option {
  readonly cells: Berth;
  readonly zone: readonly Cell[];
}

/** A ship still to place, with the berths that the placed ships leave it. */
interface Vacancy {
  readonly shipClass: ShipClass;
  readonly options: readonly Option[];
}

/** A fleet drawn uniformly from all legal layouts. */
export function randomFleet(rules: Rules, random: Random): Fleet {
  const fleet = completeFleet([], rules, random);
  if (!fleet) throw new Error(`No fleet fits the ${rules.name} rules`);
  return fleet;
}

/** A random fleet that keeps the ships already placed, or nothing if none exists. */
export function completeFleet(placed: Layout, rules: Rules, random: Random): Fleet | undefined {
  const vacancies = vacanciesOf(placed, rules, random);
  const witness = search(vacancies, 0, new Set());
  if (!witness) return undefined;
  const added = (drawUniformly(vacancies, random) ?? witness)
    .map(({ cells }, index) => ({ kind: vacancies[index]!.shipClass.kind, cells }));
  const fleet = checkFleet([...placed, ...added], rules);
  return fleet instanceof Refusal ? undefined : fleet;
}

const optionsByShape = new Map<string, readonly Option[]>();

function allOptions(length: number, rules: Rules): readonly Option[] {
  const shape = `${length} ${rules.touching}`;
  const options = optionsByShape.get(shape) ??
    allBerths(length).map((cells) => ({ cells, zone: zoneOf(cells, rules) }));
  optionsByShape.set(shape, options);
  return options;
}

function vacanciesOf(placed: Layout, rules: Rules, random: Random): Vacancy[] {
  const closed = new Set(placed.flatMap((ship) => zoneOf(ship.cells, rules)));
  const missing = missingShips(placed, rules);
  return [...new Set(missing)].flatMap((shipClass) => {
    const open = allOptions(shipClass.length, rules).filter((option) => fits(option, closed));
    const vacancy = { shipClass, options: shuffled(open, random) };
    return missing.filter((other) => other === shipClass).map(() => vacancy);
  });
}

function fits(option: Option, closed: ReadonlySet<Cell>): boolean {
  return !option.cells.some((cell) => closed.has(cell));
}

/** Backtracking. Twin ships take their options in list order, so no layout is tried twice. */
function search(
  [vacancy, ...rest]: readonly Vacancy[],
  from: number,
  closed: ReadonlySet<Cell>,
): Option[] | undefined {
  if (!vacancy) return [];
  for (let index = from; index < vacancy.options.length; index++) {
    const option = vacancy.options[index]!;
    if (!fits(option, closed)) continue;
    const next = rest[0] === vacancy ? index + 1 : 0;
    const others = search(rest, next, new Set([...closed, ...option.zone]));
    if (others) return [option, ...others];
  }
}

/**
 * Any clash throws the whole draw away. Retrying only the clashing ship would favour the layouts
 * whose first ships leave the later ones few choices.
 */
function drawUniformly(vacancies: readonly Vacancy[], random: Random): Option[] | undefined {
  const closedInDraw = new Int32Array(CELLS.length);
  const chosen: Option[] = [];
  draws: for (let draw = 1; draw <= MAX_DRAWS; draw++) {
    for (let index = 0; index < vacancies.length; index++) {
      const option = pick(vacancies[index]!.options, random);
      for (const cell of option.cells) if (closedInDraw[cell] === draw) continue draws;
      for (const cell of option.zone) closedInDraw[cell] = draw;
      chosen[index] = option;
    }
    return chosen;
  }
}
