import type { PlayerId } from "../../game/player.ts";
import type { Rules } from "../../game/rules.ts";
import type { Database } from "../database.ts";

/** A bot can have thousands of results, and a move must not wait for them all to be read. */
const RESULTS_SEARCHED = 100;

/** The fleets that ended matches have shown. A fleet in play is in no row that this reads. */
export class FleetStore {
  constructor(private readonly database: Database) {}

  /** Those a player had shown when this match was made, with the same board and ships. Newest first. */
  before(code: string, player: PlayerId, rules: Rules, limit: number): string[] {
    return this.database.all<{ fleet: string }>(
      `SELECT fleet FROM (
         SELECT r.* FROM matches this CROSS JOIN results r
         WHERE this.code = ? AND r.player_id = ? AND r.ended_at <= this.created_at
           AND r.match_id < this.id AND r.fleet IS NOT NULL
         ORDER BY r.ended_at DESC, r.match_id DESC LIMIT ${RESULTS_SEARCHED}
       ) r JOIN matches m ON m.id = r.match_id
       WHERE m.setup -> '$.rules.classes' = json(?) AND m.setup ->> '$.rules.size' = ?
       ORDER BY r.ended_at DESC, r.match_id DESC LIMIT +?`,
      code,
      player,
      JSON.stringify(rules.classes),
      rules.size,
      limit,
    ).map(({ fleet }) => fleet);
  }

  last(player: PlayerId, rules: Rules["name"]): string | undefined {
    return this.database.get<{ fleet: string }>(
      `SELECT r.fleet FROM results r JOIN matches m ON m.id = r.match_id
      WHERE r.player_id = ? AND r.fleet IS NOT NULL AND m.setup ->> '$.rules.name' = ?
      ORDER BY r.ended_at DESC, r.match_id DESC LIMIT 1`,
      player,
      rules,
    )?.fleet;
  }
}
