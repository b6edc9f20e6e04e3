import type { PlayerId } from "../game/player.ts";
import type { Random } from "../game/random.ts";
import type { Database } from "../store/database.ts";
import { Store } from "../store/store.ts";
import { Tournaments } from "./tournaments/tournaments.ts";
import type { Services } from "./runtime/services.ts";
import { Chat } from "./matches/chat.ts";
import { Classes } from "./people/classes.ts";
import { Computer } from "./matches/computer.ts";
import { HostKey } from "./people/host_key.ts";
import { Hub } from "./runtime/hub.ts";
import { Limits } from "./runtime/limits.ts";
import { Lobby } from "./matches/lobby.ts";
import { TournamentDirector } from "./tournaments/director.ts";
import { MoveCodes } from "./people/move_codes.ts";
import { Play } from "./matches/matches.ts";
import { PlayClock } from "./runtime/play_clock.ts";
import { Presence } from "./people/presence.ts";
import { Referee } from "./matches/referee.ts";
import { repeat } from "./runtime/repeat.ts";
import { Reviews } from "./matches/reviews.ts";
import { Players } from "./people/players.ts";
import { Settings } from "./settings.ts";
import { WorkQueue } from "./runtime/work_queue.ts";
import type { Time } from "./runtime/time.ts";
import { Timekeeper } from "./matches/timekeeper.ts";

/** How late an expiry or a pairing can be. */
const TICK_MS = 250;

export interface RoomOptions {
  readonly database: Database;
  readonly time: Time;
  readonly random: Random;
  readonly report: (error: unknown) => void;
  readonly aiDelayMs: number;
  readonly rateLimited: boolean;
  /** Names that no player may take, besides the levels' own. */
  readonly reservedNames: readonly string[];
}

/** Everything that outlives a request. */
export interface Room extends Services {
  readonly settings: Settings;
  readonly limits: Limits;
  readonly players: Players;
  readonly presence: Presence;
  readonly referee: Referee;
  readonly lobby: Lobby;
  readonly play: Play;
  readonly chat: Chat;
  readonly tournaments: Tournaments;
  readonly classes: Classes;
  readonly moveCodes: MoveCodes;
  readonly hostKey: HostKey;
  readonly workQueue: WorkQueue;
  readonly reviews: Reviews;
  close(): void;
}

/** Wires the parts together, resumes the unfinished matches and starts the clocks. */
export function openRoom(options: RoomOptions): Room {
  const { time, random, report } = options;
  const hub = new Hub(report);
  const services: Services = { store: new Store(options.database), hub, time, random, report };

  const settings = new Settings(services);
  const limits = new Limits(time, options.rateLimited);
  const playClock = new PlayClock(time);
  const workQueue = new WorkQueue();
  const tellMatchesOf = (player: PlayerId, subject: "match" | "chat"): void => {
    for (const { code } of referee.tablesOf(player)) hub.tell(`${subject}:${code}`);
  };
  const players = new Players(services, options.reservedNames, (player) => {
    tellMatchesOf(player, "match");
    tellMatchesOf(player, "chat");
    hub.tell("names");
  });
  const referee: Referee = new Referee(services, playClock, players);
  const presence = new Presence(time, (player) => {
    tellMatchesOf(player, "match");
    hub.tell("lobby");
  });
  const timekeeper = new Timekeeper(services, playClock, presence, referee);
  const computer = new Computer(services, referee, players, workQueue, options.aiDelayMs);
  const lobby = new Lobby(services, referee, players, presence, limits);
  const play = new Play(services, referee, timekeeper);
  const tournaments = new Tournaments(services, referee, settings);
  const director = new TournamentDirector(time, playClock, tournaments, referee, lobby, players);

  const obeyPause = (): void => playClock.setPaused(settings.current.paused);
  obeyPause();
  hub.on(["settings"], obeyPause);

  // Waking is treated like a restart: clocks wait until a player has connected again.
  const recoverFromSleep = (): void => {
    if (!playClock.justWoke()) return;
    timekeeper.holdAll();
    hub.tell("reconnect");
    presence.forgetAll();
  };

  referee.resume();
  const duties = [presence, timekeeper, director, limits].map((part) => () => part.tick());
  const stopTicking = repeat(services, TICK_MS, recoverFromSleep, ...duties);
  const stopCounting = repeat(services, 1000, () => hub.tell("second"));

  return {
    ...services,
    settings,
    limits,
    players,
    presence,
    referee,
    lobby,
    play,
    tournaments,
    workQueue,
    chat: new Chat(services, players, settings, limits),
    classes: new Classes(services, players, referee, play, tournaments, settings, limits),
    moveCodes: new MoveCodes(services, players),
    hostKey: new HostKey(services, settings),
    reviews: new Reviews(workQueue),
    close(): void {
      stopTicking();
      stopCounting();
      computer.stop();
      workQueue.stop();
      hub.tell("reconnect");
    },
  };
}
