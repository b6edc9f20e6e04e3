import { randomCode } from "../../game/code.ts";
import { MAX_CHOICES, type Question } from "../../game/questions/reader.ts";
import {
  BUILT_IN_SETS,
  type Draft,
  isBuiltIn,
  MOST_SETS,
  QUESTION_CLOCK,
  type QuestionSet,
  type SetSummary,
  USUAL_SHELLS,
  wordingOf,
} from "../../game/questions/sets.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { mark } from "../../game/questions/marking.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";

const SITTING_LETTERS = 8;

/** The host's sets of questions, and which of them is on. */
export class QuestionSets {
  /** The set that is on is needed for every shot and answer. */
  #kept: QuestionSet | undefined;

  constructor(private readonly services: Services, private readonly settings: Settings) {}

  /** The host's own, the one last saved first, and then the built-in ones. */
  all(): SetSummary[] {
    return [
      ...this.services.store.questions.sets(),
      ...BUILT_IN_SETS.map(({ id, name, questions }) => ({ id, name, size: questions.length })),
    ];
  }

  find(id: string): QuestionSet | Refusal {
    return this.#read(id) ?? new Refusal("no-such-set");
  }

  get on(): QuestionSet | undefined {
    const id = this.settings.current.questions?.set;
    if (!id) return undefined;
    return this.#kept?.id === id ? this.#kept : this.#kept = this.#read(id);
  }

  /** The clock for a match whose maker chose none. */
  clockOr(usual: number): number {
    return this.on ? QUESTION_CLOCK : usual;
  }

  /** Gives the new set's id. */
  add({ name, questions, ignoresAccents }: Draft): string | Refusal {
    if (this.services.store.questions.sets().length >= MOST_SETS) {
      return new Refusal("too-many-sets", String(MOST_SETS));
    }
    return this.#save({ name, questions, ignoresAccents });
  }

  replace({ id, revision }: QuestionSet, draft: Draft): string | Refusal {
    if (isBuiltIn(id)) return new Refusal("set-built-in");
    return this.#save({ ...draft, id, revision: revision + 1 });
  }

  delete({ id }: QuestionSet): MaybeRefusal {
    if (isBuiltIn(id)) return new Refusal("set-built-in");
    this.#change(() => {
      if (this.settings.current.questions?.set === id) this.stop();
      this.services.store.questions.delete(id);
    });
  }

  /** Makes `answer` a right one, in each of the host's sets that has this question, and room. */
  addForm(asked: Question, answer: string): void {
    const { store } = this.services;
    const wording = wordingOf(asked);
    const lacksIt = (each: Question): boolean =>
      each.question === asked.question && wordingOf(each) === wording &&
      each.right.length < MAX_CHOICES && mark(each, answer, false) !== "right";
    for (const { id } of store.questions.sets()) {
      const set = store.questions.set(id)!;
      if (!set.questions.some(lacksIt)) continue;
      const questions = set.questions.map((each) =>
        lacksIt(each) ? { ...each, right: [...each.right, answer] } : each
      );
      this.#change(() => store.questions.amend(id, questions));
    }
  }

  start({ id }: Pick<QuestionSet, "id">, shells = USUAL_SHELLS): void {
    const { random } = this.services;
    const before = this.settings.current.questions ?? {
      sitting: randomCode(SITTING_LETTERS, random),
      seed: Math.floor(random() * 2 ** 32),
    };
    this.settings.change({ questions: { ...before, set: id, shells } });
  }

  stop(): void {
    const { questions } = this.settings.current;
    if (questions) this.settings.change({ questions: { ...questions, set: null } });
  }

  #read(id: string): QuestionSet | undefined {
    return BUILT_IN_SETS.find((set) => set.id === id) ?? this.services.store.questions.set(id);
  }

  #save(set: Draft & Partial<QuestionSet>): string {
    return this.#change(() => this.services.store.questions.save(set, this.services.time.wall()));
  }

  #change<Value>(write: () => Value): Value {
    return this.services.commit((change) => {
      change.remember(() => this.#kept = undefined);
      // Whatever shows a set also shows whether it is on.
      change.tell("settings");
      return write();
    });
  }
}
