import type { ClassId, PlayerId } from "../game/player.ts";
import { nameKey } from "../game/text.ts";
import type { Database } from "./database.ts";

export class GuestPasswordStore {
  constructor(private readonly database: Database) {}

  hashOf(id: PlayerId): string | undefined {
    const sql = "SELECT hash FROM guest_passwords WHERE player_id = ?";
    return this.database.get<{ hash: string }>(sql, id)?.hash;
  }

  /** The guests with a password. One who has since been put on the class list signs in as a pupil. */
  keepers(classId: ClassId | null): { id: PlayerId; name: string }[] {
    const sql = `SELECT id, name FROM guest_passwords CROSS JOIN players ON id = player_id
                 WHERE role = 'guest' AND class_id IS ?`;
    return this.database.all(sql, classId);
  }

  /** The name is not copied into this table, where renaming and erasing would have to find it. */
  keeperOf(classId: ClassId | null, name: string): PlayerId | undefined {
    const key = nameKey(name);
    return this.keepers(classId).find((keeper) => nameKey(keeper.name) === key)?.id;
  }

  save(id: PlayerId, hash: string): void {
    this.database.run("REPLACE INTO guest_passwords (player_id, hash) VALUES (?, ?)", id, hash);
  }

  delete(id: PlayerId): void {
    this.database.run("DELETE FROM guest_passwords WHERE player_id = ?", id);
  }
}
