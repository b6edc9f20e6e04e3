import { ArcadeStore } from "./arcade.ts";
import { ChatStore } from "./chat.ts";
import type { Database } from "./database.ts";
import { MatchStore } from "./matches.ts";
import { PlayerStore } from "./players.ts";
import { ResultStore } from "./results.ts";
import { SettingStore } from "./settings.ts";
import { TournamentStore } from "./tournaments.ts";

/** Children before the tables that they refer to. */
const ERASE = `
  INSERT INTO retired_codes SELECT code FROM matches;
  DELETE FROM arcade_bests; DELETE FROM arcade_saves; DELETE FROM chat;
  DELETE FROM results; DELETE FROM events; DELETE FROM matches;
  DELETE FROM entries; DELETE FROM tournaments;
  DELETE FROM credentials; DELETE FROM players WHERE kind <> 'computer';`;

/** The tables, by subject. Whoever writes to them opens the transaction. */
export class Store {
  readonly players: PlayerStore;
  readonly matches: MatchStore;
  readonly results: ResultStore;
  readonly tournaments: TournamentStore;
  readonly chat: ChatStore;
  readonly settings: SettingStore;
  readonly arcade: ArcadeStore;

  constructor(readonly database: Database) {
    // Deleted rows are overwritten, so that erased names and chat cannot be dug out of the file.
    database.exec("PRAGMA secure_delete = ON");
    this.players = new PlayerStore(database);
    this.matches = new MatchStore(database);
    this.results = new ResultStore(database);
    this.tournaments = new TournamentStore(database);
    this.chat = new ChatStore(database);
    this.settings = new SettingStore(database);
    this.arcade = new ArcadeStore(database);
  }

  erase(): void {
    this.database.exec(ERASE);
  }

  /** Empties the write-ahead log, which keeps old pages until they are overwritten. */
  scrub(): void {
    this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }
}
