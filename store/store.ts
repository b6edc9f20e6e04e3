import type { ClassId } from "../game/player.ts";
import { AccessStore } from "./access.ts";
import { ArcadeStore } from "./arcade.ts";
import { AttemptStore } from "./attempts.ts";
import { BotStore } from "./bots.ts";
import { ChatStore } from "./chat.ts";
import { ClassStore } from "./classes.ts";
import type { Database } from "./database.ts";
import { eraseClass, eraseEverything } from "./erasing.ts";
import { FleetStore } from "./fleets.ts";
import { MatchStore } from "./matches.ts";
import { PlayerStore } from "./players.ts";
import { ProgramStore } from "./programs.ts";
import { PupilStore } from "./pupils.ts";
import { ResultStore } from "./results.ts";
import { ScrubStore } from "./scrubs.ts";
import { SettingStore } from "./settings.ts";
import { TournamentStore } from "./tournaments.ts";

/** The tables, by subject. Whoever writes to them opens the transaction. */
export class Store {
  readonly players: PlayerStore;
  readonly access: AccessStore;
  readonly classes: ClassStore;
  readonly pupils: PupilStore;
  readonly matches: MatchStore;
  readonly results: ResultStore;
  readonly fleets: FleetStore;
  readonly tournaments: TournamentStore;
  readonly chat: ChatStore;
  readonly scrubs: ScrubStore;
  readonly settings: SettingStore;
  readonly arcade: ArcadeStore;
  readonly attempts: AttemptStore;
  readonly programs: ProgramStore;
  readonly bots: BotStore;

  constructor(readonly database: Database) {
    this.players = new PlayerStore(database);
    this.access = new AccessStore(database);
    this.classes = new ClassStore(database);
    this.pupils = new PupilStore(database);
    this.matches = new MatchStore(database);
    this.results = new ResultStore(database);
    this.fleets = new FleetStore(database);
    this.tournaments = new TournamentStore(database);
    this.chat = new ChatStore(database);
    this.scrubs = new ScrubStore(database);
    this.settings = new SettingStore(database);
    this.arcade = new ArcadeStore(database);
    this.attempts = new AttemptStore(database);
    this.programs = new ProgramStore(database);
    this.bots = new BotStore(database);
  }

  erase(): void {
    eraseEverything(this.database);
  }

  eraseClass(id: ClassId): void {
    eraseClass(this.database, id);
  }

  /** Empties the write-ahead log, which keeps old pages until they are overwritten. */
  scrub(): void {
    this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }
}
