import type { PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

export class BotStore {
  constructor(private readonly database: Database) {}

  ownedBy(owner: PlayerId): PlayerId | undefined {
    const sql = "SELECT bot_id AS bot FROM bot_owners WHERE owner_id = ?";
    return this.database.get<{ bot: PlayerId }>(sql, owner)?.bot;
  }

  setOwner(bot: PlayerId, owner: PlayerId): void {
    this.database.run("INSERT INTO bot_owners (bot_id, owner_id) VALUES (?, ?)", bot, owner);
  }

  hasOwner(bot: PlayerId): boolean {
    return this.database.get("SELECT 1 FROM bot_owners WHERE bot_id = ?", bot) !== undefined;
  }
}
