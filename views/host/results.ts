import type { Player, PlayerId } from "../../game/player.ts";
import { noteOn, type ResultLine } from "../../game/result.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./results.eta" with { type: "text" };
import pageSource from "./results_page.eta" with { type: "text" };

export const RESULTS_PER_PAGE = 200;

export interface ResultsData {
  /** By match, the newest first. One match too many shows that there is another page. */
  readonly matches: readonly (readonly ResultLine[])[];
  /** Counted from 1. */
  readonly page: number;
  readonly playerOf: (id: PlayerId) => Player;
}

interface Row extends Record<"code" | "first" | "second" | "score" | "note", string> {
  readonly action: "void" | "restore" | null;
}

const list = template<{ t: Texts["host"]; matches: Row[]; older: number; olderLabel: string }>(
  source,
);
const page = template<{ t: Texts["host"]; title: string; results: string }>(pageSource);

/** The matches among these lines that were decided, the newest first. */
export function byMatch(lines: readonly ResultLine[]): ResultLine[][] {
  const decided = lines.filter(({ verdict }) => verdict !== "void");
  return [...Map.groupBy(decided, ({ matchId }) => matchId)].sort(([a], [b]) => b - a)
    .map(([, own]) => own);
}

/** Each with its winner first, and the button that makes it void or lets it count again. */
export function renderResults(data: ResultsData, language: Language): string {
  const { host: t, game, standings } = TEXTS[language];
  const matches = data.matches.slice(0, RESULTS_PER_PAGE).map((lines): Row => {
    const [first, ...rest] = lines.toSorted((a, b) => a.place! - b.place!) as [
      ResultLine,
      ...ResultLine[],
    ];
    const name = ({ player }: ResultLine): string => nameOf(data.playerOf(player), language);
    const note = noteOn(first);
    return {
      code: first.code,
      first: name(first),
      second: rest.map(name).join(", "),
      score: [first, ...rest].map(({ score }) => score).join("–"),
      note: [
        first.round && standings.rounds[first.round],
        note ? t.notes[note] : game.reasons[first.reason],
      ]
        .filter(Boolean).join(" · "),
      action: first.round ? null : first.correction ? "restore" : "void",
    };
  });
  const older = data.matches.length > RESULTS_PER_PAGE ? data.page + 1 : 0;
  return list({ t, matches, older, olderLabel: standings.older });
}

/** Those of today's class, or of the room without one. */
export function resultsPage(
  className: string | undefined,
  data: ResultsData,
  language: Language,
): Page {
  const t = TEXTS[language].host;
  const title = className ?? t.room;
  const body = page({ t, title, results: renderResults(data, language) });
  return { kind: "results", title: t.results, body, styles: ["css/class.css"] };
}
