import type { Program, ProgramLanguage } from "../game/bots/program.ts";
import type { PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

export class ProgramStore {
  constructor(private readonly database: Database) {}

  find(player: PlayerId, language: ProgramLanguage): Program | undefined {
    const sql = `SELECT language, source, revision, tab FROM programs
                 WHERE player_id = ? AND language = ?`;
    return this.database.get<Program>(sql, player, language);
  }

  lastLanguage(player: PlayerId): ProgramLanguage | undefined {
    const sql = "SELECT language FROM programs WHERE player_id = ? ORDER BY saved_at DESC";
    return this.database.get<Pick<Program, "language">>(sql, player)?.language;
  }

  save(player: PlayerId, { language, source, revision, tab }: Program, at: number): void {
    const sql = `REPLACE INTO programs (player_id, language, source, revision, tab, saved_at)
                 VALUES (?, ?, ?, ?, ?, ?)`;
    this.database.run(sql, player, language, source, revision, tab, at);
  }
}
