import { backup, DatabaseSync, type SQLInputValue, type StatementSync } from "node:sqlite";

/** SQLite's own failures, such as a full disk, as opposed to bugs. */
export function isStorageError(error: unknown): error is Error {
  return error instanceof Error && "code" in error && error.code === "ERR_SQLITE_ERROR";
}

export function storageError(message: string): Error {
  return Object.assign(new Error(message), { code: "ERR_SQLITE_ERROR" });
}

function connect(path: string, options: { readOnly?: boolean } = {}): DatabaseSync {
  const connection = new DatabaseSync(path, options);
  // Deleted rows are overwritten, so that erased names and chat cannot be dug out of the file.
  connection.exec("PRAGMA secure_delete = ON");
  return connection;
}

const OUTER = { begin: "BEGIN", commit: ["COMMIT"], rollback: ["ROLLBACK"] };
const INNER = {
  begin: "SAVEPOINT part",
  commit: ["RELEASE part"],
  rollback: ["ROLLBACK TO part", "RELEASE part"],
};

/**
 * One connection, which prepares each statement once. The caller vouches for the row type, and
 * writes a limit as `+?`: SQLite compiles a statement anew whenever a bare one is bound.
 */
export class Database {
  #connection: DatabaseSync;
  #path: string;
  readonly #statements = new Map<string, StatementSync>();

  constructor(path: string, options: { readOnly?: boolean } = {}) {
    this.#connection = connect(path, options);
    this.#path = path;
  }

  /** Null for a database in memory. */
  get path(): string | null {
    return this.#path === ":memory:" ? null : this.#path;
  }

  /** Carries on in another file. `between` runs while neither is open. */
  switchTo(path: string, between: () => void): void {
    this.close();
    between();
    this.#connection = connect(this.#path = path);
  }

  get<Row>(sql: string, ...values: SQLInputValue[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Returns the id of the row inserted, if one was. */
  run(sql: string, ...values: SQLInputValue[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  exec(script: string): void {
    this.#connection.exec(script);
  }

  get inTransaction(): boolean {
    return this.#connection.isTransaction;
  }

  /** Undoes its own writes, also inside another, if `work` throws or `keep` rejects what it returns. */
  transaction<Value>(work: () => Value, keep: (value: Value) => boolean = () => true): Value {
    const { begin, commit, rollback } = this.inTransaction ? INNER : OUTER;
    this.run(begin);
    try {
      const value = work();
      for (const sql of keep(value) ? commit : rollback) this.run(sql);
      return value;
    } catch (error) {
      // After a full disk SQLite has already rolled back by itself.
      if (this.inTransaction) { for (const sql of rollback) this.run(sql); }
      throw error;
    }
  }

  /** Despite the promise, this holds everything else up until it is done. */
  async copyTo(path: string): Promise<void> {
    await backup(this.#connection, path);
  }

  close(): void {
    this.#statements.clear();
    this.#connection.close();
  }

  #prepared(sql: string): StatementSync {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, statement = this.#connection.prepare(sql));
    return statement;
  }
}
