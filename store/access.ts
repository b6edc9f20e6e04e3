import type { PlayerId } from "../game/player.ts";
import type { Database } from "./database.ts";

/** A wall is the projector's page, as the host opened it. */
export type SignInKind = "host" | "wall";

export interface HostSignIn {
  /** Of the token in the browser's cookie. */
  readonly hash: string;
  readonly usedAt: number;
}

/** Who may be the host, and who may see the class. */
export class AccessStore {
  constructor(private readonly database: Database) {}

  secret(): Uint8Array {
    return this.database.get<{ secret: Uint8Array }>("SELECT secret FROM host_access")!.secret;
  }

  hostPassword(): string | null {
    const sql = "SELECT password FROM host_access";
    return this.database.get<{ password: string | null }>(sql)!.password;
  }

  setHostPassword(hash: string | null): void {
    this.database.run("UPDATE host_access SET password = ?", hash);
  }

  /** The one used last comes first. */
  signIns(kind: SignInKind): HostSignIn[] {
    const sql = `SELECT hash, used_at AS usedAt FROM host_sign_ins WHERE kind = ?
                 ORDER BY used_at DESC, rowid DESC`;
    return this.database.all(sql, kind);
  }

  signIn(kind: SignInKind, hash: string): HostSignIn | undefined {
    const sql = "SELECT hash, used_at AS usedAt FROM host_sign_ins WHERE kind = ? AND hash = ?";
    return this.database.get(sql, kind, hash);
  }

  saveSignIn(kind: SignInKind, { hash, usedAt }: HostSignIn): void {
    const sql = "REPLACE INTO host_sign_ins (hash, kind, used_at) VALUES (?, ?, ?)";
    this.database.run(sql, hash, kind, usedAt);
  }

  /** A sign-in from an older format has no date until this gives it one. */
  dateOldSignIns(now: number): void {
    this.database.run("UPDATE host_sign_ins SET used_at = ? WHERE used_at IS NULL", now);
  }

  deleteSignIn(hash: string): void {
    this.database.run("DELETE FROM host_sign_ins WHERE hash = ?", hash);
  }

  admitBot(bot: PlayerId, lesson: number): void {
    const sql = "REPLACE INTO bot_admissions (player_id, lesson_id) VALUES (?, ?)";
    this.database.run(sql, bot, lesson);
  }

  isBotAdmitted(bot: PlayerId, lesson: number): boolean {
    const sql = "SELECT 1 FROM bot_admissions WHERE player_id = ? AND lesson_id = ?";
    return this.database.get(sql, bot, lesson) !== undefined;
  }
}

/** For a backup that is being restored. Afterwards the terminal's code is the only way in. */
export function endEveryCredential(restored: Database): void {
  restored.exec(`
    DELETE FROM credentials; UPDATE players SET name_key = NULL;
    DELETE FROM host_sign_ins; DELETE FROM bot_admissions;
    UPDATE host_access SET secret = randomblob(32), password = NULL;`);
}

/** Gives a restored backup today's password, and the sign-in of the `host` who is restoring it. */
export function carryHostOver(restored: Database, today: Database, host: string | null): void {
  const [from, to] = [new AccessStore(today), new AccessStore(restored)];
  to.setHostPassword(from.hostPassword());
  const signIn = host && from.signIn("host", host);
  if (signIn) to.saveSignIn("host", signIn);
}
