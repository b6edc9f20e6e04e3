import type { Lesson } from "../../game/classes/school_class.ts";
import type { PlayerId } from "../../game/player.ts";
import { isSameAnswer } from "../../game/questions/marking.ts";
import {
  type AnswerReport,
  type MissedQuestion,
  newestWrongAt,
} from "../../game/questions/report.ts";
import type { Question } from "../../game/questions/reader.ts";
import { isTyped } from "../../game/questions/sets.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { sittingOf } from "../../store/record/answers.ts";
import { occasionOf } from "../progress/wall_position.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { QuestionSets } from "./sets.ts";

/** The record of first tries, and what the host does with it. A null lesson is the room's own time. */
export class Answers {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly sets: QuestionSets,
    private readonly tournaments: Tournaments,
  ) {}

  note(
    answerer: PlayerId,
    tournament: number | null,
    question: Question,
    answer: string,
    isRight: boolean,
  ): void {
    const { commit, store, time } = this.services;
    const { lesson } = this.settings.current;
    const crew = store.pupils.membersOf(answerer);
    const pupils = crew.length > 0 ? crew : [answerer];
    const where = { sitting: this.#sitting(lesson), lesson, tournament, at: time.wall() };
    commit((change) => {
      store.answers.add({ ...where, answerer, pupils, question, answer, isRight });
      change.tell("progress");
    });
  }

  of(lesson: Lesson | null): AnswerReport {
    const { answers } = this.services.store;
    const sitting = this.#sitting(lesson);
    return { byPupil: answers.scores(sitting), hardest: answers.missed(sitting) };
  }

  /** Counts a typed answer as right: in this lesson's record, and from now on. */
  accept(lesson: Lesson | null, id: number, answer: string): MaybeRefusal {
    const { commit, store } = this.services;
    const missed = this.#missed(lesson, id);
    const isAccepted = (given: string): boolean => isSameAnswer(given, answer);
    const given = missed?.wrongAnswers.find((wrong) => isAccepted(wrong.answer));
    if (!missed || !given || !isTyped(missed.question)) return new Refusal("no-such-answer");
    commit((change) => {
      store.answers.accept(this.#sitting(lesson), id, isAccepted);
      this.sets.addForm(missed.question, given.answer);
      // Its awards are counted again.
      this.tournaments.changed();
      change.tell("progress");
    });
  }

  /** It comes down by itself when the host moves on to something else. */
  get onWall(): (MissedQuestion & { readonly withAnswer: boolean }) | undefined {
    const { wallQuestion: shown, lesson } = this.settings.current;
    if (shown?.during !== occasionOf(this.settings, this.tournaments)) return undefined;
    const missed = this.#missed(lesson, shown.id);
    if (!missed) return undefined;
    // A pupil can type anything, so only the question's own choices go up unread.
    const wrongAnswers = missed.wrongAnswers.filter(({ answer, at }) =>
      at <= shown.seen || missed.question.wrong.includes(answer)
    );
    return { ...missed, wrongAnswers, withAnswer: shown.withAnswer };
  }

  /** One of today's. `onPage` dates the newest wrong answer on the page that the host has read. */
  putOnWall(id: number, withAnswer: boolean, onPage = Infinity): MaybeRefusal {
    const { lesson, wallQuestion } = this.settings.current;
    const missed = this.#missed(lesson, id);
    if (!missed) return new Refusal("no-such-answer");
    const seen = Math.min(
      onPage,
      this.onWall?.id === id ? wallQuestion!.seen : newestWrongAt(missed),
    );
    const during = occasionOf(this.settings, this.tournaments);
    this.settings.change({ wallQuestion: { id, withAnswer, seen, during }, wallPosition: null });
  }

  takeOffWall(): void {
    this.settings.change({ wallQuestion: null });
  }

  #missed(lesson: Lesson | null, id: number): MissedQuestion | undefined {
    return this.services.store.answers.missed(this.#sitting(lesson)).find((one) => one.id === id);
  }

  #sitting(lesson: Lesson | null): string {
    return lesson ? sittingOf(lesson) : this.settings.current.questions?.sitting ?? "";
  }
}
