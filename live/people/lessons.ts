import type { Lesson, SchoolClass } from "../../game/classes/school_class.ts";
import type { ClassId } from "../../game/player.ts";
import { playersOf } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Matches } from "../matches/matches.ts";
import { ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Timekeeper } from "../matches/timekeeper.ts";
import type { Services } from "../runtime/services.ts";
import { FRESH_LESSON, FRESH_ROOM, type Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Players } from "./players.ts";
import type { Presence } from "./presence.ts";

/** After this a class that is still on is in its next lesson, whether or not the host says so. */
const LONGEST_LESSON_MS = 12 * 60 * 60 * 1000;

/** Changes who has the room, which touches the players, the matches and the tournament at once. */
export class Lessons {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly timekeeper: Timekeeper,
    private readonly tournaments: Tournaments,
  ) {}

  /** Starting the class that is already at work changes nothing. */
  start({ id, archived }: SchoolClass): MaybeRefusal {
    if (archived) return new Refusal("class-archived");
    const atWork = id === this.settings.classId &&
      this.players.signedIn().some(({ id, kind }) =>
        kind === "person" && !this.presence.isAway(id)
      );
    if (!atWork) this.#handOver(id);
  }

  /** Signs everyone out and frees the names. The results stay, and so does the chat setting. */
  end(): void {
    this.#handOver(null);
  }

  tick(): void {
    const { lesson } = this.settings.current;
    if (lesson && !this.#isRecent(lesson)) this.#handOver(lesson.classId);
  }

  /** Ends the class's lesson first, if it is on, and then does `write`. */
  without<Value>(id: ClassId, write: () => Value): Value {
    return this.services.commit(() => {
      if (id === this.settings.classId) this.end();
      return write();
    });
  }

  eraseClass(id: ClassId): void {
    this.#erasing(() => this.without(id, () => this.services.store.eraseClass(id)));
  }

  eraseEverything(): void {
    this.#erasing(() => {
      this.end();
      this.services.store.erase();
      this.settings.change(FRESH_ROOM);
    });
  }

  #handOver(next: ClassId | null): void {
    const { commit, store } = this.services;
    const { classId } = this.settings;
    const unfinished = this.registry.unfinished().filter((live) => !this.#canWait(live));
    commit((change) => {
      // First, or pages that are still watching would be sent what is no longer theirs.
      change.tell("reconnect", "lesson");
      this.tournaments.putAway();
      for (const live of unfinished) this.matches.submit(live, ending(null, "host"));
      for (const player of this.players.signedIn()) {
        const comesBack = player.kind === "bot" && (classId !== null || next !== null);
        if (comesBack) this.players.park(player);
        else this.players.signOut(player.id);
      }
      for (const { id, name } of store.players.parked(next)) this.players.holdName(id, name);
      this.settings.change({
        ...FRESH_LESSON,
        lesson: next === null ? null : this.#lessonFor(next),
      });
      this.players.allChanged();
      change.remember(() => {
        this.registry.resume();
        this.timekeeper.awaitEveryone();
      });
    });
  }

  /** A match waits for the next lesson if both of its players can come back to it. */
  #canWait({ match: { position } }: LiveMatch): boolean {
    return position.phase !== "waiting" &&
      playersOf(position).every(({ id, kind }) =>
        kind === "computer" || this.players.get(id).role !== "guest"
      );
  }

  /** After a click on the wrong class, the right one carries on with the lesson that it had. */
  #lessonFor(classId: ClassId): Lesson {
    const { store, time } = this.services;
    const last = store.classes.lastLesson();
    const current = this.settings.current.lesson;
    const mistaken = current !== null && current.classId !== classId && last?.classId === classId;
    return mistaken && this.#isRecent(last) ? last : store.classes.addLesson(classId, time.wall());
  }

  #isRecent({ startedAt }: Lesson): boolean {
    return this.services.time.wall() - startedAt < LONGEST_LESSON_MS;
  }

  #erasing(write: () => void): void {
    const { commit, scrub } = this.services;
    commit((change) => {
      write();
      this.players.allChanged();
      change.remember(() => this.registry.forgetEnded());
      change.tell("classes", "erased");
    });
    scrub();
  }
}
