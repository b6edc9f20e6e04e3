// Whether ships have room on a board, and how much.
import { type Layout, missingShips } from "../fleet.ts";
import type { Cell } from "../grid.ts";
import { pick, type Random, seededRandom, shuffled } from "../random.ts";
import type { Rules, ShipClass } from "../rules.ts";
import { type Berth, berthsOnBoard, zoneOf } from "../ship.ts";

export interface Option {
  readonly cells: Berth;
  readonly zone: readonly Cell[];
}

/** A ship still to place, with the berths that the placed ships leave it. */
export interface Vacancy {
  readonly shipClass: ShipClass;
  readonly options: readonly Option[];
}

const optionsByShape = new Map<string, readonly Option[]>();

function allOptions(length: number, rules: Rules): readonly Option[] {
  const shape = `${length} ${rules.touching} ${rules.size}`;
  const options = optionsByShape.get(shape) ??
    berthsOnBoard(length, rules).map((cells) => ({ cells, zone: zoneOf(cells, rules) }));
  optionsByShape.set(shape, options);
  return options;
}

/** Longest first. Twin ships share one vacancy, listed once for each. */
export function vacanciesOf(placed: Layout, rules: Rules, random: Random): Vacancy[] {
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

/** Packing is a hard problem, so the search stops after this many placings: some 20 ms. */
const MAX_STEPS = 20_000;

/** A berth for each vacancy, by backtracking. */
export function findRoom(vacancies: readonly Vacancy[]): Option[] | "none" | "undecided" {
  const closed = new Set<Cell>();
  let steps = 0;

  /** Twin ships take their options in list order, so no layout is tried twice. */
  function search(ship: number, from: number): Option[] | undefined {
    const vacancy = vacancies[ship];
    if (!vacancy) return [];
    for (let index = from; index < vacancy.options.length && steps < MAX_STEPS; index++) {
      const option = vacancy.options[index]!;
      if (!fits(option, closed)) continue;
      steps++;
      const added = option.zone.filter((cell) => !closed.has(cell));
      for (const cell of added) closed.add(cell);
      const others = search(ship + 1, vacancies[ship + 1] === vacancy ? index + 1 : 0);
      if (others) return [option, ...others];
      for (const cell of added) closed.delete(cell);
    }
  }

  return search(0, 0) ?? (steps < MAX_STEPS ? "none" : "undecided");
}

const WALKS = 200;

/**
 * The chance that ships dropped anywhere on the board make a legal fleet. Each walk places them
 * one by one and multiplies the shares of berths still free (Knuth's estimate), which measures a
 * tiny chance in a few milliseconds. The seed is fixed: the same rules, the same answer.
 */
export function chanceOfLegalDraw(rules: Rules): number {
  const random = seededRandom(0);
  const vacancies = vacanciesOf([], rules, random);
  let total = 0;
  for (let walk = 0; walk < WALKS; walk++) {
    const closed = new Set<Cell>();
    let chance = 1;
    for (const { options } of vacancies) {
      const free = options.filter((option) => fits(option, closed));
      chance *= free.length / options.length;
      if (free.length === 0) break;
      for (const cell of pick(free, random).zone) closed.add(cell);
    }
    total += chance;
  }
  return total / WALKS;
}
