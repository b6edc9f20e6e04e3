import type { Markbook } from "../game/classes/markbook.ts";
import type { SchoolClass } from "../game/classes/school_class.ts";
import type { Database } from "../store/database.ts";
import { snapshotOf } from "../store/disk/backups.ts";
import type { Figures } from "../store/record/figures.ts";
import { readMarkbook } from "../store/record/markbook.ts";
import { type Arcade, openArcade } from "./arcade/arcade.ts";
import { type Bots, openBots } from "./bots/bots.ts";
import { League } from "./bots/league.ts";
import { Careers } from "./careers.ts";
import { Disk, type DiskOptions } from "./data/disk.ts";
import { Freeze } from "./freeze.ts";
import { Chat } from "./matches/chat.ts";
import { Computer } from "./matches/computer.ts";
import { Invitations } from "./matches/invitations.ts";
import { Lobby } from "./matches/lobby.ts";
import { type MatchDoor, Matches } from "./matches/matches.ts";
import { Memories } from "./matches/memories.ts";
import { Referee } from "./matches/referee.ts";
import { Registry } from "./matches/registry.ts";
import { Reviews } from "./matches/reviews.ts";
import { Tables } from "./matches/tables.ts";
import { Timekeeper } from "./matches/timekeeper.ts";
import { Views } from "./matches/views.ts";
import { Admissions } from "./people/admissions.ts";
import { Arrivals } from "./people/arrivals.ts";
import { Classes } from "./people/classes.ts";
import { Departures } from "./people/departures.ts";
import { Erasing } from "./people/erasing.ts";
import { HostKey } from "./people/host_key.ts";
import { KeptNames } from "./people/kept_names.ts";
import { LessonCode } from "./people/lesson_code.ts";
import { Lessons } from "./people/lessons.ts";
import { Moderation } from "./people/moderation.ts";
import { MoveCodes } from "./people/move_codes.ts";
import { Passwords } from "./people/passwords.ts";
import { Players } from "./people/players.ts";
import { Presence } from "./people/presence.ts";
import { Practice } from "./practice.ts";
import { Pulses } from "./progress/pulses.ts";
import { Reports } from "./progress/reports.ts";
import { WallPosition } from "./progress/wall_position.ts";
import { Answers } from "./questions/answers.ts";
import { ShellGate } from "./questions/gate.ts";
import { Quiz } from "./questions/quiz.ts";
import { QuestionSets } from "./questions/sets.ts";
import { Limits } from "./runtime/limits.ts";
import { PlayClock } from "./runtime/play_clock.ts";
import { repeat } from "./runtime/repeat.ts";
import { type Services, servicesOn, type World } from "./runtime/services.ts";
import { WorkQueue } from "./runtime/work_queue.ts";
import { Settings } from "./settings.ts";
import { Deals } from "./tournaments/deals.ts";
import { Steering } from "./steering.ts";
import { type MatchDay, openMatchDay } from "./tournaments/match_day.ts";

/** How late an expiry or a pairing can be. */
const TICK_MS = 250;

export interface RoomOptions extends World {
  readonly database: Database;
  readonly disk?: DiskOptions;
  readonly aiDelayMs: number;
  readonly rateLimited: boolean;
  /** Names that no player may take, besides the levels' own. */
  readonly reservedNames: readonly string[];
}

/** Everything that outlives a request, as routes get it: without the store, or a way to tell. */
export interface Room extends World, MatchDay, Pick<Services, "hub"> {
  readonly matches: MatchDoor;
  readonly lobby: Lobby;
  readonly invitations: Invitations;
  readonly tables: Tables;
  readonly deals: Deals;
  readonly chat: Chat;
  readonly reviews: Reviews;
  readonly record: Figures;
  readonly careers: Careers;
  readonly memories: Pick<Memories, "remarkFor">;
  readonly players: Players;
  readonly presence: Presence;
  readonly admissions: Admissions;
  readonly arrivals: Arrivals;
  readonly classes: Classes;
  readonly lessons: Lessons;
  readonly departures: Departures;
  readonly erasing: Erasing;
  readonly moderation: Moderation;
  readonly freeze: Freeze;
  readonly steering: Steering;
  readonly moveCodes: MoveCodes;
  readonly hostKey: HostKey;
  readonly lessonCode: LessonCode;
  readonly keptNames: KeptNames;
  readonly arcade: Arcade;
  readonly practice: Practice;
  readonly reports: Reports;
  readonly pulses: Pulses;
  readonly wallPosition: WallPosition;
  readonly questionSets: QuestionSets;
  readonly quiz: Quiz;
  readonly answers: Omit<Answers, "note">;
  readonly bots: Bots;
  readonly settings: Settings;
  readonly limits: Limits;
  /** Null if the database is in memory. */
  readonly disk: Disk | null;
  readonly workQueue: WorkQueue;
  markbookOf(schoolClass: SchoolClass): Markbook;
  downloadBackup(): Promise<ReadableStream<Uint8Array>>;
  close(): void;
}

/** Wires the parts together, resumes the unfinished matches and starts the clocks. */
export function openRoom(options: RoomOptions): Room {
  let disk: Disk | null = null;
  const services = servicesOn(options.database, {
    ...options,
    report(error): void {
      disk?.watch.noteFailure(error);
      options.report(error);
    },
  });
  const { time, random, report, hub, store, announce } = services;

  const playClock = new PlayClock(time);
  const settings = new Settings(services, playClock);
  const limits = new Limits(time, options.rateLimited);
  const workQueue = new WorkQueue();
  const players = new Players(services, settings);
  const presence = new Presence(services);
  const passwords = new Passwords();
  const hostKey = new HostKey(services, passwords);
  const keptNames = new KeptNames(services, settings, players, passwords);
  const lessonCode = new LessonCode(services, settings);

  const registry = new Registry(services, playClock, settings);
  const referee = new Referee(services, playClock, presence);
  const views = new Views(services, registry, referee, players, presence);
  const questionSets = new QuestionSets(services, settings);
  const gate = new ShellGate(services, questionSets);
  const matches = new Matches(services, registry, referee, views, players, settings, gate);
  const timekeeper = new Timekeeper(services, playClock, presence, registry, referee, matches);
  const memories = new Memories(services, workQueue);
  const computer = new Computer(
    services,
    registry,
    matches,
    players,
    memories,
    workQueue,
    options.aiDelayMs,
  );
  const lobby = new Lobby(services, registry, matches, players, presence, limits);
  const tables = new Tables(services, registry, players, lobby);
  const reviews = new Reviews(workQueue, limits);
  const { ticking, ...matchDay } = openMatchDay(services, {
    playClock,
    settings,
    players,
    presence,
    registry,
    matches,
    lobby,
    reviews,
  });
  const { tournaments } = matchDay;
  const answers = new Answers(services, settings, questionSets, tournaments);
  const freeze = new Freeze(services, settings, tournaments);
  const deals = new Deals(
    services,
    settings,
    players,
    presence,
    registry,
    matches,
    tables,
    tournaments,
  );
  const steering = new Steering(
    services,
    settings,
    players,
    presence,
    registry,
    matches,
    lobby,
    tournaments,
    deals,
    freeze,
    questionSets,
  );
  const admissions = new Admissions(services, players, settings, limits, options.reservedNames);
  const departures = new Departures(services, settings, players, registry, matches, tournaments);
  const classes = new Classes(services, settings, players, departures, tournaments);
  const lessons = new Lessons(
    services,
    settings,
    players,
    registry,
    timekeeper,
    tournaments,
    departures,
  );
  const erasing = new Erasing(services, settings, players, registry, lessons, workQueue);
  const league = new League(services, players, matches, lobby, tournaments, settings);
  const practice = new Practice(services, settings, workQueue, limits);
  const reports = new Reports(services, settings, players, registry);
  const pulses = new Pulses(services, playClock, presence, registry, tournaments, reports);

  function recoverFromSleep(): void {
    if (!playClock.justWoke()) return;
    announce("reconnect");
    timekeeper.awaitEveryone();
  }

  registry.resume();
  timekeeper.awaitEveryone();
  // Before the first request, or last week's class would show for a moment.
  lessons.tick();
  const duties = [
    lessons,
    erasing,
    presence,
    pulses,
    timekeeper,
    steering,
    ...ticking,
    limits,
    hostKey,
  ]
    .map(
      (part) => () => part.tick(),
    );
  const stopTicking = repeat(services, TICK_MS, recoverFromSleep, ...duties);
  if (options.disk) {
    disk = new Disk(services, options.disk, (draft) => signEveryoneOut(draft, options));
  }
  const stopCounting = repeat(services, 1000, () => announce("second"));

  return {
    time,
    random,
    report,
    hub,
    matches,
    lobby,
    tables,
    deals,
    invitations: new Invitations(services, registry, matches, players, lobby, tables),
    chat: new Chat(services, registry, players, settings, limits),
    reviews,
    careers: new Careers(services, players, matches, reviews),
    memories,
    record: store.record,
    players,
    presence,
    admissions,
    arrivals: new Arrivals(
      services,
      settings,
      players,
      classes,
      admissions,
      departures,
      lessonCode,
    ),
    classes,
    lessons,
    departures,
    erasing,
    moderation: new Moderation(
      services,
      settings,
      players,
      admissions,
      departures,
      tournaments,
      classes,
      registry,
      matches,
    ),
    freeze,
    steering,
    moveCodes: new MoveCodes(services, players, keptNames),
    keptNames,
    hostKey,
    lessonCode,
    ...matchDay,
    arcade: openArcade(services, workQueue, players, freeze),
    practice,
    reports,
    pulses,
    wallPosition: new WallPosition(services, settings, practice, tournaments),
    questionSets,
    quiz: new Quiz(services, settings, registry, questionSets, gate, answers),
    answers,
    bots: openBots(services, players, settings, workQueue, league),
    settings,
    limits,
    disk,
    workQueue,
    markbookOf: (schoolClass) => readMarkbook(store, schoolClass),
    downloadBackup: () => snapshotOf(options.database, time.wall()),
    close(): void {
      stopTicking();
      stopCounting();
      disk?.stop();
      computer.stop();
      workQueue.stop();
      announce("reconnect");
    },
  };
}

/** For a backup that is being restored. It throws if no room can be opened on it. */
export function signEveryoneOut(database: Database, { time, random, report }: World): void {
  const room = openRoom({
    database,
    time,
    random,
    report,
    aiDelayMs: 0,
    rateLimited: false,
    reservedNames: [],
  });
  try {
    room.lessons.signEveryoneOut();
  } finally {
    room.close();
  }
}
