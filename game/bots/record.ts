import type { LevelName } from "../ai/levels.ts";
import type { PlayerId } from "../player.ts";

export interface BotRecord {
  readonly bot: PlayerId;
  /** The person who made it in the editor. A bot that registered through the API has none. */
  readonly owner: PlayerId | null;
  readonly against: Partial<Record<LevelName, { readonly won: number; readonly played: number }>>;
}
