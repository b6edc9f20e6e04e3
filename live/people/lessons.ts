import type { Lesson, SchoolClass } from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Registry } from "../matches/registry.ts";
import type { Timekeeper } from "../matches/timekeeper.ts";
import type { Services } from "../runtime/services.ts";
import { FRESH_LESSON, type RoomSettings, type Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Departures } from "./departures.ts";
import type { Players } from "./players.ts";

const LONGEST_LESSON_MS = 12 * 60 * 60 * 1000;
/** A press on the wrong class is noticed within this time. */
const GOING_BACK_MS = 15 * 60 * 1000;

/** All that is needed to go on with a lesson after another class has had the room. Stored as JSON. */
interface Interruption {
  readonly at: number;
  readonly lesson: Lesson;
  readonly settings: Partial<RoomSettings>;
  readonly signedIn: readonly PlayerId[];
}

/** Changes who has the room, which touches the players, the matches and the tournament at once. */
export class Lessons {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly registry: Registry,
    private readonly timekeeper: Timekeeper,
    private readonly tournaments: Tournaments,
    private readonly departures: Departures,
  ) {}

  /** Starting today's class changes nothing. Another one only interrupts it, at first. */
  start({ id, archived }: SchoolClass): MaybeRefusal {
    if (archived) return new Refusal("class-archived");
    const { lesson, tournament } = this.settings.current;
    if (id === lesson?.classId) return undefined;
    const interruption = this.#interruptionOf(id);
    this.#handOver(id, () => {
      if (lesson) this.#interrupt(lesson);
      else this.#close(null, tournament, true);
      if (interruption) this.#goOn(interruption);
      else this.settings.change({ ...FRESH_LESSON, lesson: this.#lessonFor(id) });
    });
  }

  /** Signs everyone out and frees the names. The results stay, and so does the chat setting. */
  end(): void {
    const { lesson, tournament } = this.settings.current;
    this.#handOver(null, () => {
      this.#close(lesson, tournament, lesson !== null);
      this.settings.change(FRESH_LESSON);
    });
  }

  tick(): void {
    const { lesson } = this.settings.current;
    if (lesson && !this.#isWithin(LONGEST_LESSON_MS, lesson.startedAt)) this.end();
    for (const interruption of this.#interruptions()) {
      if (!this.#isWithin(GOING_BACK_MS, interruption.at)) this.#giveUpOn(interruption);
    }
  }

  /** Ends the class's lesson first, if it is on or interrupted, and then does `write`. */
  without<Value>(id: ClassId, write: () => Value): Value {
    const interruption = this.#interruptionOf(id);
    return this.services.commit(() => {
      if (id === this.settings.classId) this.end();
      if (interruption) this.#giveUpOn(interruption);
      return write();
    });
  }

  /** Also those who would be signed in again if an interrupted lesson went on. Their matches wait. */
  signEveryoneOut(): void {
    const { commit, store } = this.services;
    commit(() => {
      for (const { id } of this.players.signedIn()) this.departures.leave(id, "freed");
      for (const interruption of this.#interruptions()) {
        for (const id of interruption.signedIn) this.departures.leave(id, "freed");
        store.lessons.interrupt(interruption.lesson.id, { ...interruption, signedIn: [] });
      }
    });
  }

  #handOver(next: ClassId | null, write: () => void): void {
    const { commit, store } = this.services;
    commit((change) => {
      // First, or pages that are still watching would be sent what is no longer theirs.
      change.tell("reconnect", "lesson");
      write();
      for (const { id, name, kind } of store.players.withAWayIn(next)) {
        if (kind === "bot") this.players.holdName(id, name);
      }
      this.players.allChanged();
      this.tournaments.changed();
      change.remember(() => {
        this.registry.resume();
        this.timekeeper.awaitEveryone();
      });
    });
  }

  /** Nothing is decided yet: the matches and the tournament stay in the store as they are. */
  #interrupt(lesson: Lesson): void {
    const { store, time } = this.services;
    const signedIn = this.players.signedIn();
    const ofLesson = Object.entries(this.settings.current).filter(([name]) => name in FRESH_LESSON);
    store.lessons.interrupt(
      lesson.id,
      {
        at: time.wall(),
        lesson,
        settings: Object.fromEntries(ofLesson),
        signedIn: signedIn.map(({ id }) => id),
      } satisfies Interruption,
    );
    for (const player of signedIn) this.players.park(player);
  }

  #goOn({ at, lesson, settings, signedIn }: Interruption): void {
    const { store, time } = this.services;
    store.lessons.setEnded(lesson.id, null);
    this.settings.change(settings);
    for (const { id, name, classId } of signedIn.map((id) => store.players.byId(id)!)) {
      // Meanwhile the host may have moved someone, or freed their name.
      const mayReturn = store.players.credentialOf(id) !== undefined || store.bots.hasOwner(id);
      if (mayReturn && classId === lesson.classId) this.players.holdName(id, name);
    }
    // A freeze gives its own time back when it ends.
    if (settings.tournament && !settings.frozenAt) {
      this.tournaments.giveBack(settings.tournament, time.wall() - at);
    }
  }

  #giveUpOn({ lesson, settings }: Interruption): void {
    this.services.commit(() => this.#close(lesson, settings.tournament ?? null, true));
  }

  #close(lesson: Lesson | null, tournament: number | null, keepBots: boolean): void {
    const { store, time } = this.services;
    const classId = lesson?.classId ?? null;
    if (tournament !== null) this.tournaments.close(tournament, classId);
    this.departures.endLesson(classId, keepBots);
    if (lesson) store.lessons.setEnded(lesson.id, time.wall());
  }

  /** However late a wrong press is noticed, it adds no lesson if nobody came to the wrong class. */
  #lessonFor(classId: ClassId): Lesson {
    const { store, time } = this.services;
    const last = store.lessons.lastHeld();
    const mistaken = this.settings.classId !== null && last?.classId === classId;
    if (!mistaken || !this.#isWithin(LONGEST_LESSON_MS, last.startedAt)) {
      return store.lessons.add(classId, time.wall());
    }
    store.lessons.setEnded(last.id, null);
    return last;
  }

  #interruptions(): Interruption[] {
    return this.services.store.lessons.interruptions<Interruption>();
  }

  #interruptionOf(classId: ClassId): Interruption | undefined {
    return this.#interruptions().find(({ lesson }) => lesson.classId === classId);
  }

  /** Either way, or a clock that is put back would keep a lesson going for years. */
  #isWithin(ms: number, moment: number): boolean {
    return Math.abs(this.services.time.wall() - moment) < ms;
  }
}
