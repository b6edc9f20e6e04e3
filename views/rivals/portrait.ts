import type { LevelName } from "../../game/ai/levels.ts";
import { asset } from "../assets.ts";
import { template } from "../template.ts";
import source from "./portrait.eta" with { type: "text" };
import changeSource from "./portrait_change.eta" with { type: "text" };

export const MOODS = ["calm", "happy", "shocked", "worried"] as const;
export type Mood = typeof MOODS[number];

const whole = template<{ id: string; drawing: string }>(source);
const change = template<{ id: string; drawing: string }>(changeSource);

/** A rival has one file for all of its moods, so a change of mood fetches nothing. */
const drawingOf = (level: LevelName, mood: Mood): string =>
  `${asset(`rivals/${level}.svg`)}#${mood}`;

/** Only a portrait whose mood will change needs an id. */
export function portrait(level: LevelName, mood: Mood = "calm", id = ""): string {
  return whole({ id, drawing: drawingOf(level, mood) });
}

export function portraitChange(level: LevelName, mood: Mood, id: string): string {
  return change({ id, drawing: drawingOf(level, mood) });
}
