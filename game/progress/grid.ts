// A lesson's practice, laid out as pupils by positions.
import type { Cell } from "../grid.ts";
import type { PlayerId } from "../player.ts";
import type { Attempt } from "../practice/progress.ts";

/** A crew's try is one try. Lists of them are oldest first. */
export interface Try extends Attempt {
  readonly player: PlayerId;
  readonly set: string;
}

export interface Grid {
  /** The set whose positions can be compared, and put on the wall. */
  readonly set: string;
  /** Every set that two or more worked on. */
  readonly sharedSets: readonly string[];
  readonly triesAt: (number: number) => readonly Try[];
  /** In the grid's set; for someone who has not tried that one, in the last that they did. */
  readonly rowOf: (playedAs: readonly PlayerId[]) => readonly Try[];
}

/** Unless a set is `chosen`, it is the shared one that most were last at. */
export function gridOf(tries: readonly Try[], chosen: string | undefined, usual: string): Grid {
  const bySet = Map.groupBy(tries, ({ set }) => set);
  const sharedSets = [...bySet]
    .filter(([, inSet]) => inSet.some(({ player }) => player !== inSet[0]!.player))
    .map(([set]) => set);
  const lastAt = new Map(
    tries.filter(({ set }) => sharedSets.includes(set)).map(({ player, set }) => [player, set]),
  );
  const set = chosen ?? commonestFirst([...lastAt.values()])[0]?.[0] ?? tries[0]?.set ?? usual;
  const byNumber = Map.groupBy(bySet.get(set) ?? [], ({ number }) => number);
  const byPlayer = Map.groupBy(tries, ({ player }) => player);
  return {
    set,
    sharedSets,
    triesAt: (number) => byNumber.get(number) ?? [],
    rowOf(playedAs): Try[] {
      const own = playedAs.flatMap((player) => byPlayer.get(player) ?? []);
      const shown = own.some((each) => each.set === set) ? set : own.at(-1)?.set;
      return own.filter((each) => each.set === shown);
    },
  };
}

/** How many chose each cell, the commonest first. It holds no names. */
export function choicesIn(tries: readonly Try[]): [cell: Cell, count: number][] {
  return commonestFirst(tries.map(({ cell }) => cell));
}

function commonestFirst<Item>(items: readonly Item[]): [Item, number][] {
  return [...Map.groupBy(items, (item) => item)]
    .map(([item, { length }]): [Item, number] => [item, length])
    .sort((a, b) => b[1] - a[1]);
}
