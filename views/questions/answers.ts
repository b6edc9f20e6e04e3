// What the class answered, for the host and for the wall.
import type { Player, PlayerId } from "../../game/player.ts";
import {
  type AnswerReport,
  type MissedQuestion,
  newestWrongAt,
  type Score,
} from "../../game/questions/report.ts";
import { isTyped } from "../../game/questions/sets.ts";
import { nameOf, percent } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { type Area, NOTHING, type Scene } from "../wall/projector.ts";
import sectionSource from "./answers.eta" with { type: "text" };
import pageSource from "./answers_page.eta" with { type: "text" };
import hardestSource from "./hardest.eta" with { type: "text" };
import { questionsPage } from "./sets.ts";
import wallQuestionSource from "./wall_question.eta" with { type: "text" };
import wallWrongSource from "./wall_wrong.eta" with { type: "text" };

/** How many of the hardest are listed. The page of answers has them all. */
const IN_REPORT = 6;
const IN_LIVE_VIEW = 3;
const WRONG_ON_WALL = 6;
/** A text of more letters is set smaller on the wall. */
const FITS_THE_WALL = 140;

type OnWall = MissedQuestion & { readonly withAnswer: boolean };

export interface AnswersData extends AnswerReport {
  /** Null while no class is on. */
  readonly lesson: number | null;
  readonly isToday: boolean;
  readonly onWall: OnWall | undefined;
  readonly playerOf: (id: PlayerId) => Player;
}

type Text = { t: Texts["questions"] };

type Row = Score & { name: string; share: string };

const hardest = template<
  & Text
  & AnswersData
  & Pick<Texts, "warnings">
  & { shown: readonly (MissedQuestion & { seen: number })[]; isTyped: typeof isTyped }
>(hardestSource);
const section = template<Text & { list: string; folded: boolean }>(sectionSource);
const page = template<
  Text & Pick<Texts, "host"> & { title: string; hardest: string; pupils: Row[] }
>(pageSource);
const wallQuestion = template<Text & OnWall>(wallQuestionSource);
const wallWrong = template<Text & Pick<OnWall, "wrongAnswers">>(wallWrongSource);

function listHardest(data: AnswersData, most: number, language: Language): string {
  if (data.byPupil.size === 0) return "";
  const { questions: t, warnings } = TEXTS[language];
  const shown = data.hardest.slice(0, most).map((one) => ({ ...one, seen: newestWrongAt(one) }));
  return hardest({ ...data, t, warnings, shown, isTyped });
}

/** For a lesson's report. Empty if nobody was asked anything. */
export function renderHardest(data: AnswersData, language: Language): string {
  const list = listHardest(data, IN_REPORT, language);
  return section({ t: TEXTS[language].questions, list, folded: false });
}

/** For the live view, where the whole class has to fit under it. */
export function hardestRegion(data: AnswersData, language: Language): Regions {
  const list = listHardest(data, IN_LIVE_VIEW, language);
  return { hardest: section({ t: TEXTS[language].questions, list, folded: true }) };
}

/** `occasion` names the lesson, if there is one. */
export function answersPage(data: AnswersData, occasion: string, language: Language): Page {
  const { questions: t, host } = TEXTS[language];
  const title = [t.answersTitle, occasion].filter(Boolean).join(": ");
  const pupils = [...data.byPupil].map(([id, score]) => ({
    ...score,
    name: nameOf(data.playerOf(id), language),
    share: percent(score.right / score.asked),
  })).sort((a, b) => a.name.localeCompare(b.name, language));
  const body = page({ t, host, title, pupils, hardest: listHardest(data, Infinity, language) });
  return questionsPage(title, body);
}

/** It names nobody. */
export function questionScene(shown: OnWall, language: Language): Scene {
  const t = TEXTS[language].questions;
  const { question, right } = shown.question;
  const wrongAnswers = shown.wrongAnswers.slice(0, WRONG_ON_WALL);
  const area = (texts: readonly string[], html: string): Area => [
    texts.join("").length > FITS_THE_WALL ? "wall-question long" : "wall-question",
    html,
  ];
  return {
    feature: area([question, ...right], wallQuestion({ t, ...shown })),
    aside: area(wrongAnswers.map(({ answer }) => answer), wallWrong({ t, wrongAnswers })),
    foot: NOTHING,
  };
}
