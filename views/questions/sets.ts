// The host's pages for sets of questions, and the console's row.
import type { Question, QuestionList } from "../../game/questions/reader.ts";
import {
  isBuiltIn,
  isTyped,
  type QuestionSet,
  type SetSummary,
  SHELL_CHOICES,
} from "../../game/questions/sets.ts";
import { hostPage } from "../host/classes/pages.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import cardsSource from "./cards.eta" with { type: "text" };
import consoleSource from "./console.eta" with { type: "text" };
import pasteSource from "./paste.eta" with { type: "text" };
import previewSource from "./preview.eta" with { type: "text" };
import setSource from "./set.eta" with { type: "text" };
import setsSource from "./sets.eta" with { type: "text" };

export interface SetsData {
  readonly sets: readonly SetSummary[];
  /** The id of the set that is on. */
  readonly on: string | undefined;
}

/** A form as it was filled in. With an id, it is for that set. */
export interface Pasted {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly ignoresAccents: boolean;
}

export interface SetData {
  readonly set: QuestionSet;
  /** The set as it pastes back. */
  readonly text: string;
  readonly isOn: boolean;
  readonly shells: number;
}

type ConsoleData = SetsData & { readonly hasAsked: boolean; readonly onWall: boolean };
type Words = { t: Texts["questions"] } & Pick<Texts, "host" | "warnings">;
type Parts = { paste: string; cards: string };
type Field = (name: string) => string;

const consoleRow = template<Words & ConsoleData & { set: SetSummary }>(consoleSource);
const sets = template<Words & SetsData & Pick<Parts, "paste">>(setsSource);
const oneSet = template<
  Words & SetData & Parts & { name: string; builtIn: boolean; shellChoices: readonly number[] }
>(setSource);
const preview = template<Words & QuestionList & Parts & { pasted: Pasted; field: Field }>(
  previewSource,
);
const paste = template<Words & Pasted & { button: string }>(pasteSource);
const cards = template<Words & { questions: readonly Question[]; isTyped: typeof isTyped }>(
  cardsSource,
);

function wordsIn(language: Language): Words {
  const { questions: t, host, warnings } = TEXTS[language];
  return { t, host, warnings };
}

export function questionsPage(title: string, body: string): Page {
  const page = hostPage(title, body);
  return { ...page, styles: [...page.styles!, "questions/host.css"] };
}

export function nameOfSet({ id, name }: Omit<SetSummary, "size">, language: Language): string {
  return isBuiltIn(id) ? TEXTS[language].questions.builtIn[id] : name;
}

function named(set: SetSummary, language: Language): SetSummary {
  return { ...set, name: nameOfSet(set, language) };
}

/** It has the set that is on, or else the newest. */
export function questionsRegion(data: ConsoleData, language: Language): Regions {
  const set = data.sets.find(({ id }) => id === data.on) ?? data.sets[0]!;
  return { questions: consoleRow({ ...wordsIn(language), ...data, set: named(set, language) }) };
}

export function setsPage(data: SetsData, pasted: Pasted, language: Language): Page {
  const words = wordsIn(language);
  const form = paste({ ...words, ...pasted, button: words.t.check });
  const body = sets({
    ...words,
    ...data,
    sets: data.sets.map((set) => named(set, language)),
    paste: form,
  });
  return questionsPage(words.t.title, body);
}

export function setPage(data: SetData, language: Language): Page {
  const words = wordsIn(language);
  const { set, text } = data;
  const [name, builtIn] = [nameOfSet(set, language), isBuiltIn(set.id)];
  const body = oneSet({
    ...words,
    ...data,
    name,
    builtIn,
    shellChoices: SHELL_CHOICES,
    paste: builtIn ? "" : paste({ ...words, ...set, text, button: words.t.check }),
    cards: cards({ ...words, questions: set.questions, isTyped }),
  });
  return questionsPage(name, body);
}

/** `field` gives what the host has already said of the questions that were in doubt. */
export function previewPage(
  pasted: Pasted,
  list: QuestionList,
  field: Field,
  language: Language,
): Page {
  const words = wordsIn(language);
  const body = preview({
    ...words,
    ...list,
    pasted,
    field,
    paste: paste({ ...words, ...pasted, button: words.t.checkAgain }),
    cards: cards({ ...words, questions: list.questions, isTyped }),
  });
  return questionsPage(words.t.preview, body);
}
