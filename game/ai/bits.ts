/** A set of small whole numbers: n is bit n % 32 of word n / 32. */
export type Bits = Int32Array;

export function include(bits: Bits, member: number): void {
  bits[member >> 5]! |= 1 << member;
}

export function has(bits: Bits, member: number): boolean {
  return (bits[member >> 5]! & 1 << member) !== 0;
}

function countOnes(word: number): number {
  word -= (word >>> 1) & 0x55555555;
  word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
  return Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestOne(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function sizeOf(bits: Bits): number {
  let size = 0;
  for (let word = 0; word < bits.length; word++) size += countOnes(bits[word]!);
  return size;
}

/** The member that has `rank` smaller ones. */
export function memberAt(bits: Bits, rank: number): number {
  let word = 0;
  for (let ones; rank >= (ones = countOnes(bits[word]!)); word++) rank -= ones;
  let rest = bits[word]!;
  for (; rank > 0; rank--) rest &= rest - 1;
  return 32 * word + lowestOne(rest);
}
