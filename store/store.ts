import type { ClassId } from "../game/player.ts";
import { AccessStore } from "./access.ts";
import { ArcadeStore } from "./arcade.ts";
import { BotStore } from "./bots.ts";
import { ChatStore } from "./chat.ts";
import { ClassStore } from "./classes.ts";
import type { Database } from "./database.ts";
import { DELETE_ERASED, ERASE_CLASS, ERASE_EVERYTHING } from "./erasing.ts";
import { GuestPasswordStore } from "./guest_passwords.ts";
import { MatchStore } from "./matches.ts";
import { PlayerStore } from "./players.ts";
import { ProgramStore } from "./programs.ts";
import { PupilStore } from "./pupils.ts";
import { QuestionStore } from "./questions.ts";
import { AnswerStore } from "./record/answers.ts";
import { AttemptStore } from "./record/attempts.ts";
import { CareerStore } from "./record/career.ts";
import { EnrolmentStore } from "./record/enrolments.ts";
import { Figures } from "./record/figures.ts";
import { FleetStore } from "./record/fleets.ts";
import { LessonStore } from "./record/lessons.ts";
import { ResultStore } from "./record/results.ts";
import { TournamentStore } from "./record/tournaments.ts";
import { WorkStore } from "./record/work.ts";
import { ScrubStore } from "./scrubs.ts";
import { SettingStore } from "./settings.ts";

/** The tables, by subject. Whoever writes to them opens the transaction. */
export class Store {
  readonly players: PlayerStore;
  readonly access: AccessStore;
  readonly guestPasswords: GuestPasswordStore;
  readonly classes: ClassStore;
  readonly pupils: PupilStore;
  readonly matches: MatchStore;
  readonly lessons: LessonStore;
  readonly enrolments: EnrolmentStore;
  readonly results: ResultStore;
  readonly record: Figures;
  readonly fleets: FleetStore;
  readonly tournaments: TournamentStore;
  readonly chat: ChatStore;
  readonly scrubs: ScrubStore;
  readonly settings: SettingStore;
  readonly arcade: ArcadeStore;
  readonly attempts: AttemptStore;
  readonly work: WorkStore;
  readonly questions: QuestionStore;
  readonly answers: AnswerStore;
  readonly programs: ProgramStore;
  readonly bots: BotStore;
  readonly career: CareerStore;

  constructor(readonly database: Database) {
    this.players = new PlayerStore(database);
    this.access = new AccessStore(database);
    this.guestPasswords = new GuestPasswordStore(database);
    this.classes = new ClassStore(database);
    this.pupils = new PupilStore(database);
    this.matches = new MatchStore(database);
    this.results = new ResultStore(database);
    this.fleets = new FleetStore(database);
    this.tournaments = new TournamentStore(database);
    this.lessons = new LessonStore(database);
    this.enrolments = new EnrolmentStore(database);
    this.record = new Figures(database, this.tournaments);
    this.chat = new ChatStore(database);
    this.scrubs = new ScrubStore(database);
    this.settings = new SettingStore(database);
    this.arcade = new ArcadeStore(database);
    this.attempts = new AttemptStore(database);
    this.work = new WorkStore(database);
    this.questions = new QuestionStore(database);
    this.answers = new AnswerStore(database);
    this.programs = new ProgramStore(database);
    this.bots = new BotStore(database);
    this.career = new CareerStore(database);
  }

  erase(): void {
    for (const sql of ERASE_EVERYTHING) this.database.run(sql);
  }

  eraseClass(id: ClassId): void {
    for (const sql of ERASE_CLASS) this.database.run(sql, id);
  }

  get hasErasedMatches(): boolean {
    return this.database.get("SELECT 1 FROM erased_matches") !== undefined;
  }

  deleteErasedMatches(count: number): void {
    for (const sql of DELETE_ERASED) this.database.run(sql, count);
  }

  /** Empties the write-ahead log, which keeps old pages until they are overwritten. */
  scrub(): void {
    this.database.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  }
}
