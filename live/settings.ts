import type { ChatMode } from "../game/chat.ts";
import type { Lesson } from "../game/classes/school_class.ts";
import type { Destination, PlanName, TournamentTerms } from "../game/plans.ts";
import type { ClassId, PlayerId } from "../game/player.ts";
import type { Terms } from "../game/setup.ts";
import type { PlayClock } from "./runtime/play_clock.ts";
import type { Services } from "./runtime/services.ts";

/** The host has sent the class somewhere, at this time of day. */
export interface Sending {
  readonly to: Destination;
  readonly at: number;
}

/** A practice position whose answers the wall shows. */
export interface PositionOnWall {
  readonly set: string;
  readonly number: number;
  /** Whether the right cells are shown too. */
  readonly revealed: boolean;
  /** Names what the room was doing when it was put up. */
  readonly during: string;
}

/** It outlasts the set that is on, until the lesson ends. */
interface Questioning {
  readonly set: string | null;
  /** For each right answer. */
  readonly shells: number;
  /** Stands in for the lesson while no class is on. */
  readonly sitting: string;
  /** Orders each player's choices, so no page may learn it. */
  readonly seed: number;
}

/** A missed question that the wall shows. */
interface WallQuestion extends Pick<PositionOnWall, "during"> {
  readonly id: number;
  readonly withAnswer: boolean;
  /** The host has read the wrong answers that were given up to this time of day. */
  readonly seen: number;
}

/** What the host has decided for the room. */
export interface RoomSettings {
  /** Null while no class is on. */
  readonly lesson: Lesson | null;
  readonly paused: boolean;
  /** The time of day at which the room was frozen, if it is. */
  readonly frozenAt: number | null;
  readonly admitting: boolean;
  readonly chat: ChatMode;
  readonly announcement: string;
  /** What a search of the LAN lists this server as. */
  readonly roomName: string;
  /** The tournament on show, running or ended. */
  readonly tournament: number | null;
  /** The deal of melees on show, unless a tournament has been started since. */
  readonly deal: number | null;
  /** The code of the match that the host has put on the wall. */
  readonly featured: string | null;
  /** Whether the wall names the lower half of the standings too. */
  readonly wallNamesAll: boolean;
  readonly wallPosition: PositionOnWall | null;
  readonly sending: Sending | null;
  /** Whether the running tournament enters whoever comes. */
  readonly entersEveryone: boolean;
  readonly arcadeOpen: boolean;
  readonly questions: Questioning | null;
  readonly wallQuestion: WallQuestion | null;
  /** The step that was last set up, counted from 1. */
  readonly planStep: { readonly plan: PlanName; readonly number: number } | null;
  /** What the console's forms were last sent with. */
  readonly lastTournament: (TournamentTerms & { readonly minutes: number }) | null;
  readonly lastMelees: (Terms & { readonly teams: boolean }) | null;
  /** Muted guests who have signed out, under the hashes of their name and of their cookie. */
  readonly mutedLeavers: Readonly<Record<string, PlayerId>>;
  /** Hashed, so that they are gone from the file too. */
  readonly bannedNames: readonly string[];
}

/** How each lesson begins. */
export const FRESH_LESSON = {
  lesson: null,
  paused: false,
  frozenAt: null,
  admitting: true,
  announcement: "",
  tournament: null,
  deal: null,
  featured: null,
  wallNamesAll: false,
  wallPosition: null,
  sending: null,
  entersEveryone: false,
  arcadeOpen: true,
  questions: null,
  wallQuestion: null,
  planStep: null,
  mutedLeavers: {},
} as const;

export const FRESH_ROOM = {
  ...FRESH_LESSON,
  chat: "free",
  roomName: "",
  lastTournament: null,
  lastMelees: null,
  bannedNames: [],
} as const;

export class Settings {
  #current: RoomSettings;

  constructor(private readonly services: Services, private readonly playClock: PlayClock) {
    this.#current = { ...FRESH_ROOM, ...services.store.settings.read() };
    this.#setClock();
  }

  get current(): RoomSettings {
    return this.#current;
  }

  /** Today's class. */
  get classId(): ClassId | null {
    return this.#current.lesson?.classId ?? null;
  }

  get frozen(): boolean {
    return this.#current.frozenAt !== null;
  }

  change(changes: Partial<RoomSettings>): void {
    this.services.commit((change) => {
      this.services.store.settings.write(changes);
      change.remember(() => {
        this.#current = { ...this.#current, ...changes };
        this.#setClock();
      });
      change.tell("settings");
    });
  }

  #setClock(): void {
    this.playClock.setPaused(this.#current.paused || this.frozen);
  }
}
