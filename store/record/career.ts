import type { Emblem } from "../../game/career/emblems.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import type { Rules } from "../../game/rules.ts";
import type { Database } from "../database.ts";
import { OWN } from "./figures.ts";

/** Tells one set of results from another. */
export interface Fingerprint {
  readonly count: number;
  readonly checksum: number;
}

/** What a career needs from the record beside its lines. */
export class CareerStore {
  constructor(private readonly database: Database) {}

  /** Changes whenever a result of this player's begins or ceases to count. Far cheaper than the lines. */
  fingerprint(player: PlayerId, classId: ClassId | null): Fingerprint {
    const sql = `SELECT count(*) AS count, total(match_id * match_id) AS checksum
      FROM results r WHERE ${OWN}`;
    return this.database.get(sql, player, classId)!;
  }

  /** Newest first. A result is written when its match ends, so no fleet here is still hidden. */
  fleets(
    player: PlayerId,
    classId: ClassId | null,
    limit: number,
  ): { fleet: string; rules: Rules }[] {
    return this.database.all<{ fleet: string; rules: string }>(
      `SELECT r.fleet, m.setup -> '$.rules' AS rules FROM results r JOIN matches m ON m.id = r.match_id
       WHERE ${OWN} AND r.fleet IS NOT NULL ORDER BY r.ended_at DESC LIMIT +?3`,
      player,
      classId,
      limit,
    ).map(({ fleet, rules }) => ({ fleet, rules: JSON.parse(rules) }));
  }

  /** The accuracy is null until the match has been reviewed. */
  grade(player: PlayerId, code: string): { matchId: number; accuracy: number | null } | undefined {
    return this.database.get(
      `SELECT m.id AS matchId, r.feats ->> '$.accuracy' AS accuracy
       FROM kept_matches m JOIN results r ON r.match_id = m.id WHERE m.code = ? AND r.player_id = ?`,
      code,
      player,
    );
  }

  setEmblem(player: PlayerId, emblem: Emblem): void {
    this.database.run("UPDATE players SET emblem = ? WHERE id = ?", emblem, player);
  }
}
