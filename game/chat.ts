import type { PlayerId } from "./player.ts";

export const CHAT_MODES = ["free", "phrases", "off"] as const;
export type ChatMode = typeof CHAT_MODES[number];

/** Stored by name, so that each reader sees them in their own language. */
export const PHRASES = ["hello", "luck", "shot", "close", "oops", "game"] as const;
export type Phrase = typeof PHRASES[number];

export interface ChatMessage {
  readonly id: number;
  readonly code: string;
  readonly author: PlayerId;
  /** What was typed, or the name of a phrase. */
  readonly text: string;
  readonly isPhrase: boolean;
}
