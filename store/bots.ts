import type { BotRecord } from "../game/bots/record.ts";
import type { ClassId, Player, PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

export class BotStore {
  constructor(private readonly database: Database) {}

  ownedBy(owner: PlayerId): PlayerId | undefined {
    const sql = "SELECT bot_id AS bot FROM bot_owners WHERE owner_id = ?";
    return this.database.get<{ bot: PlayerId }>(sql, owner)?.bot;
  }

  setOwner(bot: PlayerId, owner: Player): void {
    this.database.run("REPLACE INTO bot_owners (bot_id, owner_id) VALUES (?, ?)", bot, owner.id);
    this.database.run("UPDATE players SET class_id = ? WHERE id = ?", owner.classId, bot);
  }

  /** Those signed in come first, by rating and then the newest. Removed bots are left out. */
  records(classId: ClassId | null, limit: number, offset: number): BotRecord[] {
    return this.database.all<Omit<BotRecord, "against"> & { against: string }>(
      `SELECT bot, (SELECT owner_id FROM bot_owners WHERE bot_id = bot) AS owner,
         (SELECT json_group_object(level, json_object('won', won, 'played', played))
          FROM bot_records WHERE bot_id = bot) AS against
       FROM (SELECT id AS bot FROM players WHERE class_id IS ? AND kind = 'bot' AND NOT removed
             ORDER BY name_key IS NULL, rating DESC, id DESC LIMIT ? OFFSET ?)`,
      classId,
      limit,
      offset,
    ).map((row) => ({ ...row, against: JSON.parse(row.against) }));
  }

  /** How many matches a bot has had with each opponent. */
  meetings(bot: PlayerId, since: number): Map<PlayerId, number> {
    const sql = `SELECT opponent_id AS opponent, count(*) AS matches FROM results
                 WHERE player_id = ? AND ended_at > ? GROUP BY opponent_id`;
    const rows = this.database.all<{ opponent: PlayerId; matches: number }>(sql, bot, since);
    return new Map(rows.map(({ opponent, matches }) => [opponent, matches]));
  }
}
