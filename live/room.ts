import type { PlayerId } from "../game/player.ts";
import type { Random } from "../game/random.ts";
import type { Database } from "../store/database.ts";
import { Store } from "../store/store.ts";
import { Arena } from "./arena.ts";
import type { Basics } from "./basics.ts";
import { Chat } from "./chat.ts";
import { Classroom } from "./classroom.ts";
import { Computer } from "./computer.ts";
import { HostKey } from "./host_key.ts";
import { Hub } from "./hub.ts";
import { Limits } from "./limits.ts";
import { Lobby } from "./lobby.ts";
import { Marshal } from "./marshal.ts";
import { MoveCodes } from "./move_codes.ts";
import { Play } from "./play.ts";
import { PlayClock } from "./play_clock.ts";
import { Presence } from "./presence.ts";
import { Referee } from "./referee.ts";
import { repeat } from "./repeat.ts";
import { Reviews } from "./reviews.ts";
import { Roster } from "./roster.ts";
import { Settings } from "./settings.ts";
import { Thinker } from "./thinker.ts";
import type { Time } from "./time.ts";
import { Timekeeper } from "./timekeeper.ts";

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
export interface Room extends Basics {
  readonly settings: Settings;
  readonly limits: Limits;
  readonly roster: Roster;
  readonly presence: Presence;
  readonly referee: Referee;
  readonly lobby: Lobby;
  readonly play: Play;
  readonly chat: Chat;
  readonly arena: Arena;
  readonly classroom: Classroom;
  readonly moveCodes: MoveCodes;
  readonly hostKey: HostKey;
  readonly thinker: Thinker;
  readonly reviews: Reviews;
  close(): void;
}

/** Wires the parts together, resumes the unfinished matches and starts the clocks. */
export function openRoom(options: RoomOptions): Room {
  const { time, random, report } = options;
  const hub = new Hub(report);
  const basics: Basics = { store: new Store(options.database), hub, time, random, report };

  const settings = new Settings(basics);
  const limits = new Limits(time, options.rateLimited);
  const playClock = new PlayClock(time);
  const thinker = new Thinker();
  const tellMatchesOf = (player: PlayerId, subject: "match" | "chat"): void => {
    for (const { code } of referee.tablesOf(player)) hub.tell(`${subject}:${code}`);
  };
  const roster = new Roster(basics, options.reservedNames, (player) => {
    tellMatchesOf(player, "match");
    tellMatchesOf(player, "chat");
    hub.tell("names");
  });
  const referee: Referee = new Referee(basics, playClock, roster);
  const presence = new Presence(time, (player) => {
    tellMatchesOf(player, "match");
    hub.tell("lobby");
  });
  const timekeeper = new Timekeeper(basics, playClock, presence, referee);
  const computer = new Computer(basics, referee, roster, thinker, options.aiDelayMs);
  const lobby = new Lobby(basics, referee, roster, presence, limits);
  const play = new Play(basics, referee, timekeeper);
  const arena = new Arena(basics, referee, settings);
  const marshal = new Marshal(time, playClock, arena, referee, lobby, roster);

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
  const duties = [presence, timekeeper, marshal, limits].map((part) => () => part.tick());
  const stopTicking = repeat(basics, TICK_MS, recoverFromSleep, ...duties);
  const stopCounting = repeat(basics, 1000, () => hub.tell("second"));

  return {
    ...basics,
    settings,
    limits,
    roster,
    presence,
    referee,
    lobby,
    play,
    arena,
    thinker,
    chat: new Chat(basics, roster, settings, limits),
    classroom: new Classroom(basics, roster, referee, play, arena, settings, limits),
    moveCodes: new MoveCodes(basics, roster),
    hostKey: new HostKey(basics, settings),
    reviews: new Reviews(thinker),
    close(): void {
      stopTicking();
      stopCounting();
      computer.stop();
      thinker.stop();
      hub.tell("reconnect");
    },
  };
}
