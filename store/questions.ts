import type { PlayerId } from "../game/player.ts";
import type { Deck } from "../game/questions/deck.ts";
import type { Draft, QuestionSet, SetSummary } from "../game/questions/sets.ts";
import type { Seat } from "../game/seat.ts";
import type { Database } from "./database.ts";

export interface Guns {
  readonly shells: number;
  /** The match's version at the latest answer. */
  readonly triedAt: number;
}

type SetRow = Pick<QuestionSet, "name" | "revision"> & { questions: string; lenient: number };

/** The host's sets, where each player has got to in one, and the shells that they have earned. */
export class QuestionStore {
  constructor(private readonly database: Database) {}

  /** The one last saved comes first. */
  sets(): SetSummary[] {
    return this.database.all(
      "SELECT CAST(id AS TEXT) AS id, name, size FROM question_sets s ORDER BY saved_at DESC, s.id DESC",
    );
  }

  set(id: string): QuestionSet | undefined {
    const row = /^[1-9]\d*$/.test(id) && this.database.get<SetRow>(
      "SELECT name, revision, questions, ignores_accents AS lenient FROM question_sets WHERE id = ?",
      id,
    );
    if (!row) return undefined;
    const { name, revision, questions, lenient } = row;
    return { id, name, revision, questions: JSON.parse(questions), ignoresAccents: lenient === 1 };
  }

  /** Adds a set, or with an id replaces one. Gives its id. */
  save(set: Draft & Partial<QuestionSet>, at: number): string {
    const { id = null, name, ignoresAccents, revision = 0, questions } = set;
    return String(this.database.run(
      "REPLACE INTO question_sets VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[id, name, Number(ignoresAccents), revision],
      ...[questions.length, at, JSON.stringify(questions)],
    ));
  }

  /** Gives the same questions other answers. The set keeps its place among the others. */
  amend(id: string, questions: QuestionSet["questions"]): void {
    const sql = "UPDATE question_sets SET questions = ? WHERE id = ?";
    this.database.run(sql, JSON.stringify(questions), id);
  }

  delete(id: string): void {
    this.database.run("DELETE FROM question_sets WHERE id = ?", id);
  }

  deck(player: PlayerId): Deck | undefined {
    const sql = "SELECT deck FROM question_decks WHERE player_id = ?";
    const row = this.database.get<{ deck: string }>(sql, player);
    return row && JSON.parse(row.deck);
  }

  saveDeck(player: PlayerId, deck: Deck): void {
    this.database.run("REPLACE INTO question_decks VALUES (?, ?)", player, JSON.stringify(deck));
  }

  guns(match: number, seat: Seat): Guns {
    const sql = "SELECT shells, tried_at AS triedAt FROM guns WHERE match_id = ? AND seat = ?";
    return this.database.get<Guns>(sql, match, seat) ?? { shells: 0, triedAt: -1 };
  }

  saveGuns(match: number, seat: Seat, { shells, triedAt }: Guns): void {
    this.database.run("REPLACE INTO guns VALUES (?, ?, ?, ?)", match, seat, shells, triedAt);
  }

  dropGuns(match: number): void {
    this.database.run("DELETE FROM guns WHERE match_id = ?", match);
  }
}
