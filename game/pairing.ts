import type { PlayerId } from "./player.ts";

/** Two who have just played each other come free together, so they wait this long for a third. */
const REPEAT_AFTER_MS = 10_000;
const COMPUTER_AFTER_MS = 20_000;

export interface FreePlayer {
  readonly id: PlayerId;
  readonly lastOpponent: PlayerId | undefined;
  readonly waitedMs: number;
  /** Their last match was a walkover, which earned them nothing. */
  readonly goesFirst?: boolean;
}

type Pair = readonly [FreePlayer, FreePlayer];

export interface Pairings {
  readonly pairs: readonly (readonly [PlayerId, PlayerId])[];
  readonly againstComputer: readonly PlayerId[];
}

/** Pairs neighbours in `free`, which is in order of standing. Whoever is left over is the last. */
export function pairUp(free: readonly FreePlayer[], othersPlaying: boolean): Pairings {
  const queue = free.toSorted((a, b) =>
    Number(b.goesFirst ?? false) - Number(a.goesFirst ?? false)
  );
  const [fresh, stranded] = untangle(...pairNeighbours(queue, areFresh));
  const [repeats, leftOver] = pairNeighbours(
    stranded,
    (a, b) => !othersPlaying || Math.max(a.waitedMs, b.waitedMs) >= REPEAT_AFTER_MS,
  );
  return {
    pairs: [...fresh, ...repeats].map(([a, b]) => [a.id, b.id]),
    againstComputer: leftOver.filter((one) => one.waitedMs >= COMPUTER_AFTER_MS).map(({ id }) =>
      id
    ),
  };
}

function areFresh(a: FreePlayer, b: FreePlayer): boolean {
  return a.lastOpponent !== b.id && b.lastOpponent !== a.id;
}

function pairNeighbours(
  players: readonly FreePlayer[],
  suit: (a: FreePlayer, b: FreePlayer) => boolean,
): [Pair[], FreePlayer[]] {
  const pairs: Pair[] = [];
  const unpaired: FreePlayer[] = [];
  for (const player of players) {
    const index = unpaired.findIndex((above) => suit(above, player));
    if (index < 0) unpaired.push(player);
    else pairs.push([unpaired.splice(index, 1)[0]!, player]);
  }
  return [pairs, unpaired];
}

/** Going down the list can strand two recent opponents: they swap with the nearest pair. */
function untangle(pairs: Pair[], stranded: FreePlayer[]): [Pair[], FreePlayer[]] {
  const [x, y, ...rest] = stranded;
  if (!x || !y) return [pairs, stranded];
  for (const pair of pairs.toReversed()) {
    for (const [a, b] of [pair, [pair[1], pair[0]] as const]) {
      if (!areFresh(a, x) || !areFresh(b, y)) continue;
      return [[...pairs.filter((kept) => kept !== pair), [a, x], [b, y]], rest];
    }
  }
  return [pairs, stranded];
}
