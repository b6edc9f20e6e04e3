import type { Cell } from "../grid.ts";
import type { Echo } from "../plays/sonar.ts";
import type { Random } from "../random.ts";
import { type Atlas, type Entry, firstId, WORDS_PER_LENGTH } from "./atlas.ts";
import { type Bits, has, include, lowestOne, memberAt, sizeOf } from "./bits.ts";
import { Quota } from "./quota.ts";

/**
 * A berth that explains one more hit spares another ship from having to, and a given cell holds
 * one of the other ships about one time in eight. It steers the samples and biases nothing.
 */
const ODDS_PER_HIT = 8;

export function roughOdds({ cells }: Entry, hits: readonly Cell[]): number {
  return hits.reduce((odds, hit) => cells.includes(hit) ? odds * ODDS_PER_HIT : odds, 1);
}

interface Branch {
  readonly berth: Entry;
  readonly odds: number;
}

/**
 * Counts layouts by walking the tree that places one ship per level, first across the open hits,
 * then where the sonar heard them, and then anywhere. A node shares its budget of samples among its
 * branches. Where that is less than one each it follows an evenly spaced few, weighted to stand for
 * the rest, so the counts are unbiased (Knuth's estimate of a search tree, stratified).
 */
export class Census {
  layouts = 0;
  readonly layoutsUsing: Float64Array;

  readonly #atlas: Atlas;
  readonly #hits: readonly Cell[];
  readonly #random: Random;
  readonly #possible: Bits;
  /** For each hit, the berths across it. */
  readonly #explanations: readonly (readonly Branch[])[];
  readonly #quota: Quota | undefined;
  /** Lengths. The first `#depth` of these ships lie on `#placed`. */
  readonly #ships: number[];
  readonly #placed: Entry[] = [];
  #depth = 0;
  /** One scratch set for each depth, since this is the hot loop. */
  readonly #rooms: readonly Bits[];

  constructor(
    atlas: Atlas,
    berths: Entry[],
    hits: Cell[],
    afloat: number[],
    random: Random,
    echo?: Echo,
  ) {
    this.layoutsUsing = new Float64Array(atlas.size);
    this.#atlas = atlas;
    this.#hits = hits;
    this.#random = random;
    this.#possible = new Int32Array(atlas.size / 32);
    for (const { id } of berths) include(this.#possible, id);
    this.#explanations = hits.map((hit) =>
      berths.filter(({ id }) => has(atlas.crossing[hit]!, id))
        .map((berth) => ({ berth, odds: roughOdds(berth, hits) }))
    );
    this.#quota = echo?.count ? new Quota(echo, atlas, berths) : undefined;
    this.#ships = afloat;
    this.#rooms = [0, ...afloat].map(() => new Int32Array(WORDS_PER_LENGTH));
  }

  /** This node stands for `weight` like it. The hits before index `hit` have their ships. */
  explore(budget: number, weight: number, hit = 0): void {
    while (hit < this.#hits.length && this.#isExplained(this.#hits[hit]!)) hit++;
    const owed = this.#quota?.owedAfter(this.#placed, this.#depth) ?? 0;
    if (owed < 0) return;
    if (hit < this.#hits.length) {
      this.#placeOneOf(this.#explanations[hit]!, hit + 1, budget, weight);
    } else if (owed > 0) this.#placeInEcho(owed, budget, weight);
    else if (this.#depth < this.#ships.length) this.#placeAnywhere(budget, weight);
    else this.#count(weight);
  }

  #isExplained(hit: Cell): boolean {
    const crossing = this.#atlas.crossing[hit]!;
    for (let ship = 0; ship < this.#depth; ship++) {
      if (has(crossing, this.#placed[ship]!.id)) return true;
    }
    return false;
  }

  #placeInEcho(owed: number, budget: number, weight: number): void {
    const last = this.#placed[this.#depth - 1];
    const previous = last && !this.#hits.some((hit) => last.cells.includes(hit)) ? last : undefined;
    const choices = this.#quota!.next(previous, owed).map((berth) => ({ berth, odds: 1 }));
    this.#placeOneOf(choices, this.#hits.length, budget, weight);
  }

  #placeOneOf(choices: readonly Branch[], nextHit: number, budget: number, weight: number): void {
    const [placed, waiting] = [this.#placed.slice(0, this.#depth), this.#ships.slice(this.#depth)];
    const branches = choices.filter(({ berth }) =>
      waiting.includes(berth.cells.length) && !placed.some(({ closes }) => has(closes, berth.id))
    );
    const totalOdds = branches.reduce((sum, { odds }) => sum + odds, 0);
    let due = this.#random();
    for (const { berth, odds } of branches) {
      const share = budget * odds / totalOdds;
      const chanceOfVisit = Math.min(share, 1);
      due += chanceOfVisit;
      if (due < 1) continue;
      due--;
      const { length } = berth.cells;
      const twins = waiting.filter((other) => other === length).length;
      const others = waiting.toSpliced(waiting.indexOf(length), 1);
      // The ship that takes this berth moves to the front of those waiting.
      this.#ships.splice(this.#depth, waiting.length, length, ...others);
      this.#placed[this.#depth++] = berth;
      this.explore(Math.max(share, 1), weight * twins / chanceOfVisit, nextHit);
      this.#depth--;
    }
    this.#ships.splice(this.#depth, waiting.length, ...waiting);
  }

  #placeAnywhere(budget: number, weight: number): void {
    const room = this.#roomFor(this.#depth);
    const first = firstId(this.#ships[this.#depth]!);
    if (this.#quota) narrow(room, this.#quota.outside, first);
    const branches = sizeOf(room);
    const visits = Math.min(branches, Math.floor(budget));
    const stride = branches / visits;
    const start = this.#random();
    for (let visit = 0; visit < visits; visit++) {
      const rank = Math.min(Math.floor((start + visit) * stride), branches - 1);
      this.#placed[this.#depth++] = this.#atlas.byId[first + memberAt(room, rank)]!;
      this.explore(budget / visits, weight * stride, this.#hits.length);
      this.#depth--;
    }
  }

  /**
   * Credits each ship's weight evenly to every berth it could move to while the others stay put.
   * The mean is the same as crediting only its own berth, and the noise far less (Rao-Blackwell).
   */
  #count(weight: number): void {
    this.layouts += weight;
    for (let ship = 0; ship < this.#depth; ship++) {
      const room = this.#roomFor(ship);
      const first = firstId(this.#ships[ship]!);
      // No other ship lies on this one's hits, so it may move only to berths that keep them.
      for (const hit of this.#hits) {
        const crossing = this.#atlas.crossing[hit]!;
        if (has(crossing, this.#placed[ship]!.id)) narrow(room, crossing, first);
      }
      if (this.#quota) narrow(room, this.#quota.alike(this.#placed[ship]!), first);
      const credit = weight / sizeOf(room);
      for (let word = 0; word < WORDS_PER_LENGTH; word++) {
        for (let rest = room[word]!; rest !== 0; rest &= rest - 1) {
          this.layoutsUsing[first + 32 * word + lowestOne(rest)]! += credit;
        }
      }
    }
  }

  /** The berths that the other placed ships leave to this one, counted from its length's first. */
  #roomFor(ship: number): Bits {
    const room = this.#rooms[this.#depth]!;
    const offset = firstId(this.#ships[ship]!) >> 5;
    for (let word = 0; word < WORDS_PER_LENGTH; word++) room[word] = this.#possible[offset + word]!;
    for (let other = 0; other < this.#depth; other++) {
      if (other === ship) continue;
      const { closes } = this.#placed[other]!;
      for (let word = 0; word < WORDS_PER_LENGTH; word++) room[word]! &= ~closes[offset + word]!;
    }
    return room;
  }
}

/** Keeps only the `allowed` berths in a room whose ids start at `first`. */
function narrow(room: Bits, allowed: Bits, first: number): void {
  for (let word = 0; word < WORDS_PER_LENGTH; word++) room[word]! &= allowed[(first >> 5) + word]!;
}
