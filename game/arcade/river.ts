import { Refusal } from "../refusal.ts";

export const ITEMS = ["vegetables", "sheep", "tiger"] as const;
export type Item = typeof ITEMS[number];

export type Bank = "red" | "green";
export type Place = Bank | "aboard";

export const FEWEST_CROSSINGS = 7;
export const CROSSING_MS = 1500;

export interface River {
  readonly places: Readonly<Record<Item, Place>>;
  readonly boat: Bank;
  readonly crossings: number;
}

export interface Meal {
  readonly eater: Item;
  readonly eaten: Exclude<Item, "tiger">;
}

export const START: River = {
  places: { vegetables: "red", sheep: "red", tiger: "red" },
  boat: "red",
  crossings: 0,
};

/** In the order of eating: left with both, the sheep has time for its last meal. */
const FOOD_CHAIN: readonly Meal[] = [
  { eater: "sheep", eaten: "vegetables" },
  { eater: "tiger", eaten: "sheep" },
];

export function unguardedBank({ boat }: River): Bank {
  return boat === "red" ? "green" : "red";
}

export function mealsOf(river: River): Meal[] {
  const isAlone = (item: Item): boolean => river.places[item] === unguardedBank(river);
  return FOOD_CHAIN.filter(({ eater, eaten }) => isAlone(eater) && isAlone(eaten));
}

export function outcomeOf(river: River): "won" | "lost" | null {
  if (mealsOf(river).length > 0) return "lost";
  return ITEMS.every((item) => river.places[item] === "green") ? "won" : null;
}

export function passengerOf({ places }: River): Item | undefined {
  return ITEMS.find((item) => places[item] === "aboard");
}

/** Loads the item, or unloads it if it is aboard. */
export function handle(river: River, item: Item): River | Refusal {
  const place = river.places[item];
  if (outcomeOf(river)) return new Refusal("game-over");
  if (place === unguardedBank(river)) return new Refusal("out-of-reach");
  if (place !== "aboard" && passengerOf(river)) return new Refusal("boat-full");
  const places = { ...river.places, [item]: place === "aboard" ? river.boat : "aboard" };
  return { ...river, places };
}

export function cross(river: River): River | Refusal {
  if (outcomeOf(river)) return new Refusal("game-over");
  return { ...river, boat: unguardedBank(river), crossings: river.crossings + 1 };
}
