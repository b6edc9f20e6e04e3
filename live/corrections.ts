import type { Lesson } from "../game/classes/school_class.ts";
import type { PlayerId } from "../game/player.ts";
import { type MaybeRefusal, Refusal } from "../game/refusal.ts";
import type { Correction, ResultLine } from "../game/result.ts";
import type { Registry } from "./matches/registry.ts";
import type { Players } from "./people/players.ts";
import type { Services } from "./runtime/services.ts";
import type { Tournaments } from "./tournaments/tournaments.ts";

/** How the host puts the record right. What was played stays written, and only stops counting. */
export class Corrections {
  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly registry: Registry,
    private readonly tournaments: Tournaments,
  ) {}

  /** Takes an ended match out of the points and the ratings, or puts it back. */
  setVoid(code: string, voided: boolean): MaybeRefusal {
    const lines = this.services.store.record.ofMatch(code);
    if (!lines[0]) return new Refusal("no-result", code);
    if (lines[0].round !== null) return new Refusal("playoff-result");
    const lesson = lines[0].lesson === null ? null : this.lesson(lines[0].lesson);
    if (lesson instanceof Refusal) return lesson;
    this.#correct(lines, voided ? "void" : null);
  }

  /** For the matches that a play-off no longer rests on. */
  strike(codes: readonly string[], correction: Correction): void {
    this.#correct(codes.flatMap((code) => this.services.store.record.ofMatch(code)), correction);
  }

  lesson(id: Lesson["id"]): Lesson | Refusal {
    return this.services.store.lessons.byId(id) ?? new Refusal("no-such-lesson");
  }

  setPresent(lesson: Lesson, pupil: PlayerId, present: boolean): MaybeRefusal {
    const { commit, store } = this.services;
    const belongs = store.enrolments.ofClass(lesson.classId).some(({ player }) => player === pupil);
    if (!belongs) return new Refusal("no-such-player");
    commit(() => store.lessons.setPresent(lesson.id, pupil, present));
  }

  /** The lesson leaves the markbook, with all that was done in it. */
  deleteLesson(lesson: Lesson): MaybeRefusal {
    const { commit, store } = this.services;
    if (!store.lessons.hasEnded(lesson.id)) return new Refusal("lesson-on");
    commit(() => {
      const lines = store.record.ofLesson(lesson).filter(({ correction }) => correction === null);
      this.#correct(lines, "void");
      const waiting = store.matches.unfinishedCodesOf(lesson);
      for (const live of this.registry.unfinishedIn(lesson.classId)) {
        if (waiting.includes(live.code)) this.tournaments.stopMatch(live);
      }
      store.lessons.delete(lesson);
    });
  }

  #correct(lines: readonly ResultLine[], correction: Correction | null): void {
    const changing = lines.filter((line) =>
      line.verdict !== "void" && line.correction !== correction
    );
    if (changing.length === 0) return;
    const { commit, store } = this.services;
    commit((change) => {
      for (const id of new Set(changing.map(({ matchId }) => matchId))) {
        store.results.correct(id, correction);
      }
      for (const id of new Set(changing.map(({ player }) => player))) this.players.changed(id);
      this.tournaments.changed();
      change.tell("corrected", "results", ...changing.map(({ code }) => `match:${code}` as const));
    });
  }
}
