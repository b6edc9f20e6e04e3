import type { ChatMessage } from "../game/chat.ts";
import type { ClassId } from "../game/player.ts";
import type { Database } from "./database.ts";

type Row = Omit<ChatMessage, "isPhrase"> & { readonly isPhrase: number };

const BY_CLASS = "WHERE (SELECT class_id FROM matches WHERE matches.code = chat.code) IS ?";

export class ChatStore {
  constructor(private readonly database: Database) {}

  add(message: Omit<ChatMessage, "id">, lesson: number | null, at: number): void {
    const { code, author, text, isPhrase } = message;
    const sql = `INSERT INTO chat (code, author_id, text, is_phrase, lesson_id, at)
                 VALUES (?, ?, ?, ?, ?, ?)`;
    this.database.run(sql, code, author, text, Number(isPhrase), lesson, at);
  }

  /** What was written in one lesson, or with none on; newest first. */
  ofMatch(code: string, lesson: number | null, limit: number): ChatMessage[] {
    return this.#latest("WHERE code = ? AND lesson_id IS ?", code, lesson, limit);
  }

  /** Newest first. */
  ofClass(classId: ClassId | null, limit: number): ChatMessage[] {
    return this.#latest(BY_CLASS, classId, limit);
  }

  /** Gives what tells each of the messages from any other. */
  clear(classId: ClassId | null): { id: number; at: number }[] {
    return this.database.all(`DELETE FROM chat ${BY_CLASS} RETURNING id, at`, classId);
  }

  #latest(where: string, ...values: (string | number | null)[]): ChatMessage[] {
    const sql = `SELECT id, code, author_id AS author, text, is_phrase AS isPhrase
                 FROM chat ${where} ORDER BY id DESC LIMIT +?`;
    return this.database.all<Row>(sql, ...values)
      .map((row) => ({ ...row, isPhrase: row.isPhrase === 1 }));
  }
}
