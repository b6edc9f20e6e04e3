// Ways of placing a fleet, for the computer to be measured against.
import { hideWell } from "../../game/ai/admiral.ts";
import { onBorderOf } from "../../game/ai/habits.ts";
import { packedFleet } from "../../game/ai/packed.ts";
import { randomFleet } from "../../game/deal.ts";
import { type Fleet, fleetOf } from "../../game/fleet.ts";
import { around, type Cell, CELLS, columnOf, rowOf } from "../../game/grid.ts";
import { pick, type Random } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import { RULE_SETS, type Rules, type RuleSetName, shipLengths } from "../../game/rules.ts";
import { type Berth, berthsOnBoard, directionOf, zoneOf } from "../../game/ship.ts";

type Dealer = (rules: Rules, random: Random) => Fleet;

export interface Style {
  readonly about: string;
  readonly deal: Dealer;
  /** Set if the style means something only with the board and fleet of these rules. */
  readonly only?: RuleSetName;
}

export function placesAlike(name: RuleSetName, rules: Rules): boolean {
  const shape = (of: Rules): string => `${of.size} ${shipLengths(of)} ${of.touching}`;
  return shape(RULE_SETS[name]) === shape(rules);
}

/** Narrows the berths still free to those that the next ship would like. */
type Taste = (free: Berth[], taken: readonly Cell[], size: number, random: Random) => Berth[];

/** Places the ships largest first, as people do, and starts again if one has nowhere to go. */
function shipByShip(taste: Taste): Dealer {
  return function deal(rules, random) {
    for (;;) {
      const berths: Berth[] = [];
      const closed = new Set<Cell>();
      for (const length of shipLengths(rules)) {
        const free = berthsOnBoard(length, rules).filter((berth) =>
          !berth.some((cell) => closed.has(cell))
        );
        const liked = taste(free, berths.flat(), rules.size, random);
        if (liked.length === 0) break;
        const berth = pick(liked, random);
        berths.push(berth);
        for (const cell of zoneOf(berth, rules)) closed.add(cell);
      }
      const fleet = fleetOf(berths, rules);
      if (!(fleet instanceof Refusal)) return fleet;
    }
  };
}

function where(liked: (berth: Berth, size: number, taken: readonly Cell[]) => boolean): Dealer {
  return shipByShip((free, taken, size) => free.filter((berth) => liked(berth, size, taken)));
}

const touches = (berth: Berth, taken: readonly Cell[]): boolean =>
  berth.flatMap(around).some((cell) => taken.includes(cell));

const onEdge = (berth: Berth, size: number): boolean => berth.some(onBorderOf(size));

const nearCorner = (cell: Cell, size: number): boolean =>
  [columnOf(cell), rowOf(cell)].every((line) => line < 3 || line >= size - 3);

const halfEdge: Taste = (free, _taken, size, random) =>
  random() < 0.5 ? free.filter((berth) => onEdge(berth, size)) : free;

const CLUSTER_CHOICES = 8;

const cluster: Taste = (free, [first]) => {
  if (first === undefined) return free;
  const distance = (cell: Cell): number =>
    Math.hypot(columnOf(cell) - columnOf(first), rowOf(cell) - rowOf(first));
  const reach = (berth: Berth): number => Math.max(...berth.map(distance));
  return free.sort((a, b) => reach(a) - reach(b)).slice(0, CLUSTER_CHOICES);
};

const PACKED_OPEN_CELLS = 60;

function tightlyPacked(rules: Rules, random: Random): Fleet {
  for (;;) {
    const fleet = packedFleet(rules, random);
    const long = fleet.filter(({ cells }) => cells.length > 1);
    const closed = new Set(long.flatMap(({ cells }) => zoneOf(cells, rules)));
    if (CELLS.length - closed.size >= PACKED_OPEN_CELLS) return fleet;
  }
}

export const STYLES = {
  "uniform": { about: "every legal layout equally likely", deal: randomFleet },
  "half-edge": { about: "each ship seeks the border half the time", deal: shipByShip(halfEdge) },
  "edge": { about: "every ship touches the border", deal: where(onEdge) },
  "packed": { about: "the long ships leave 60 cells open", deal: tightlyPacked, only: "sea" },
  "centre": {
    about: "no ship touches the border",
    deal: where((berth, size) => !onEdge(berth, size)),
  },
  "vertical": {
    about: "every ship runs down",
    deal: where((berth) => berth.length === 1 || directionOf(berth) === "down"),
  },
  "one-side": {
    about: "every ship starts in the left half",
    deal: where(([first], size) => columnOf(first) < size / 2),
  },
  "corners": {
    about: "every ship reaches into a 3 x 3 corner",
    deal: where((berth, size) => berth.some((cell) => nearCorner(cell, size))),
  },
  "cluster": { about: "the ships gather round the largest", deal: shipByShip(cluster) },
  "touching": {
    about: "every ship touches another",
    deal: where((berth, _size, taken) => taken.length === 0 || touches(berth, taken)),
    only: "classic",
  },
  "apart": {
    about: "no ship touches another",
    deal: where((berth, _size, taken) => !touches(berth, taken)),
    only: "classic",
  },
  "admiral": { about: "as admiral hides its own", deal: hideWell },
} as const satisfies Record<string, Style>;

export type StyleName = keyof typeof STYLES;
export const STYLE_NAMES = Object.keys(STYLES) as StyleName[];
