import { type Echo, overlap } from "../plays/sonar.ts";
import type { Atlas, Entry } from "./atlas.ts";
import { type Bits, include } from "./bits.ts";

/** A sonar's count as a condition on layouts: their ships must hold just that many of its cells. */
export class Quota {
  readonly #echo: Echo;
  /** By id, how many of the echo's cells a berth holds. */
  readonly #held: Int8Array;
  /** For each such number, the berths that have it. */
  readonly #holding: readonly Bits[];
  readonly #inside: readonly Entry[];

  constructor(echo: Echo, atlas: Atlas, berths: readonly Entry[]) {
    this.#echo = echo;
    this.#held = new Int8Array(atlas.size);
    this.#holding = [0, ...echo.cells].map(() => new Int32Array(atlas.size / 32));
    for (const { id, cells } of berths) {
      this.#held[id] = overlap(cells, echo);
      include(this.#holding[this.#held[id]]!, id);
    }
    this.#inside = berths.filter(({ id }) => this.#held[id]! > 0);
  }

  get outside(): Bits {
    return this.#holding[0]!;
  }

  /** The berths that a ship could move to without changing the count. */
  alike({ id }: Entry): Bits {
    return this.#holding[this.#held[id]!]!;
  }

  /** What the first `ships` of `placed` leave for the others to hold. */
  owedAfter(placed: readonly Entry[], ships: number): number {
    let owed = this.#echo.count;
    for (let ship = 0; ship < ships; ship++) owed -= this.#held[placed[ship]!.id]!;
    return owed;
  }

  /** Berths that pay some of what is owed. Taking them by rising id meets each layout once. */
  next(previous: Entry | undefined, owed: number): Entry[] {
    return this.#inside.filter(({ id }) => id > (previous?.id ?? -1) && this.#held[id]! <= owed);
  }
}
