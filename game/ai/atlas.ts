import { type Cell, CELLS } from "../grid.ts";
import { type Rules, shipLengths } from "../rules.ts";
import { type Berth, berthsOnBoard, zoneOf } from "../ship.ts";
import { type Bits, include } from "./bits.ts";

/** No length has more than 180 berths, so a set of berths of one length fits in six words. */
export const WORDS_PER_LENGTH = 6;
const IDS_PER_LENGTH = 32 * WORDS_PER_LENGTH;

/** A berth's place in the atlas. Those of one length are consecutive, from `firstId(length)`. */
export type BerthId = number;

export const firstId = (length: number): BerthId => (length - 1) * IDS_PER_LENGTH;

export interface Entry {
  readonly id: BerthId;
  readonly cells: Berth;
  /** The cells that a sinking here shows to be water. Empty where ships may touch. */
  readonly halo: readonly Cell[];
  /** The berths that a ship here closes to the others. */
  readonly closes: Bits;
}

/** Every berth on the board, numbered so that sets of them are bit sets. */
export interface Atlas {
  /** One more than the highest id. */
  readonly size: number;
  readonly entries: readonly Entry[];
  readonly byId: readonly Entry[];
  /** For each cell, the berths that lie across it. */
  readonly crossing: readonly Bits[];
}

/** Own rules come in thousands of shapes, and an atlas takes a few milliseconds to draw again. */
const ATLASES_KEPT = 32;
const atlasByShape = new Map<string, Atlas>();

export function atlasFor(rules: Rules): Atlas {
  const shape = `${shipLengths(rules)} ${rules.touching} ${rules.size}`;
  if (!atlasByShape.has(shape) && atlasByShape.size >= ATLASES_KEPT) atlasByShape.clear();
  const atlas = atlasByShape.get(shape) ?? drawAtlas(rules);
  atlasByShape.set(shape, atlas);
  return atlas;
}

function drawAtlas(rules: Rules): Atlas {
  const lengths = [...new Set(shipLengths(rules))];
  const size = firstId(Math.max(...lengths) + 1);
  const berths = lengths.flatMap((length) =>
    berthsOnBoard(length, rules).map((cells, index) => ({ id: firstId(length) + index, cells }))
  );
  const crossing = CELLS.map(() => new Int32Array(size / 32));
  for (const { id, cells } of berths) for (const cell of cells) include(crossing[cell]!, id);

  const byId: Entry[] = Array(size);
  const entries = berths.map(({ id, cells }) => {
    const zone = zoneOf(cells, rules);
    const closes = new Int32Array(size / 32);
    for (const cell of zone) {
      for (let word = 0; word < closes.length; word++) closes[word]! |= crossing[cell]![word]!;
    }
    return byId[id] = { id, cells, halo: zone.filter((cell) => !cells.includes(cell)), closes };
  });
  return { size, entries, byId, crossing };
}
