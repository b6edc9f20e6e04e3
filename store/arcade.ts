import { type Best, type GameName, ORDER, type Run } from "../game/arcade/best.ts";
import type { ClassId, PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

const BESTS = `SELECT player_id AS player, figure, ms
               FROM arcade_bests JOIN players ON players.id = player_id WHERE game = ?`;

export class ArcadeStore {
  constructor(private readonly database: Database) {}

  /** The caller vouches for the type of what it saved. */
  load<State>(player: PlayerId, game: GameName): State | undefined {
    const sql = "SELECT state FROM arcade_saves WHERE player_id = ? AND game = ?";
    const row = this.database.get<{ state: string }>(sql, player, game);
    return row && JSON.parse(row.state);
  }

  save(player: PlayerId, game: GameName, state: object): void {
    const sql = "REPLACE INTO arcade_saves (player_id, game, state) VALUES (?, ?, ?)";
    this.database.run(sql, player, game, JSON.stringify(state));
  }

  bestOf(player: PlayerId, game: GameName): Best | undefined {
    return this.database.get<Best>(`${BESTS} AND player_id = ?`, game, player);
  }

  setBest(player: PlayerId, game: GameName, { figure, ms }: Run, at: number): void {
    const sql =
      "REPLACE INTO arcade_bests (player_id, game, figure, ms, at) VALUES (?, ?, ?, ?, ?)";
    this.database.run(sql, player, game, figure, ms, at);
  }

  /** Best first, and without the players whom the host has removed. */
  leaders(game: GameName, classId: ClassId | null, limit: number): Best[] {
    const sql = `${BESTS} AND class_id IS ? AND NOT removed ORDER BY figure * ?, ms, at LIMIT +?`;
    return this.database.all<Best>(sql, game, classId, ORDER[game], limit);
  }
}
