/** Stored by name. The order gives players their first emblem, so changing it changes theirs. */
export const EMBLEMS = [
  "shark",
  "octopus",
  "parrot",
  "lightning",
  "crab",
  "turtle",
  "penguin",
  "flame",
  "anchor",
  "cat",
  "starfish",
  "whale",
  "dragon",
  "jellyfish",
  "skull",
  "pufferfish",
] as const;

export type Emblem = typeof EMBLEMS[number];

/** What a player wears until they choose. Neighbours on a class list differ. */
export function firstEmblem(playerId: number): Emblem {
  return EMBLEMS[playerId % EMBLEMS.length]!;
}
