import type { Player, PlayerId } from "../../game/player.ts";
import type { Tournament, TournamentState } from "../../game/tournament.ts";
import type { Award } from "../../game/tournaments/awards.ts";
import type { Tie } from "../../game/tournaments/playoff.ts";
import { renderBracket } from "../class/bracket.ts";
import { renderAwards, renderPodium } from "../class/honours.ts";
import { renderStandings } from "../class/tournament.ts";
import { dateAndTime, describeTerms } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import pageSource from "./past_tournament.eta" with { type: "text" };
import listSource from "./past_tournaments.eta" with { type: "text" };
import replaySource from "./replay.eta" with { type: "text" };
import { byMatch, renderResults, RESULTS_PER_PAGE } from "./results.ts";

interface Line {
  readonly id: number;
  readonly when: string;
  readonly terms: string;
}

export interface PastTournament {
  readonly state: TournamentState;
  readonly awards: readonly Award[];
  /** Only its play-off can still be changed. */
  readonly isOnShow: boolean;
  /** Of the matches, counted from 1. */
  readonly page: number;
  readonly playerOf: (id: PlayerId) => Player;
}

const page = template<
  Line & {
    t: Texts["host"];
    honours: string;
    standings: string;
    results: string;
  }
>(pageSource);
const replay = template<{ tie: number; label: string; warnings: Texts["warnings"] }>(replaySource);
const list = template<{ title: string; lines: Line[] }>(listSource);

function lineOf(tournament: Tournament, language: Language): Line {
  const { id, bellAt } = tournament;
  return { id, when: dateAndTime(bellAt), terms: describeTerms(tournament, language) };
}

/** `tournaments` are oldest first. */
export function pastTournaments(
  title: string,
  tournaments: readonly Tournament[],
  language: Language,
): string {
  return list({ title, lines: tournaments.map((each) => lineOf(each, language)).reverse() });
}

export function pastTournamentPage(data: PastTournament, language: Language): Page {
  const { host: t, warnings } = TEXTS[language];
  const { state, playerOf, awards, isOnShow } = data;
  const replayButton = ({ code, decision, number }: Tie): string =>
    isOnShow && (code || decision) ? replay({ tie: number, label: t.replay, warnings }) : "";
  const matches = byMatch(state.results).slice((data.page - 1) * RESULTS_PER_PAGE);
  const body = page({
    ...lineOf(state.tournament, language),
    t,
    honours: renderPodium(state, playerOf, language) +
      renderBracket(state, playerOf, language, replayButton) +
      renderAwards(awards, playerOf, language),
    standings: renderStandings({ state, me: null, playerOf, whole: true }, language),
    results: renderResults({ ...data, matches }, language),
  });
  return { kind: "past-tournament", title: t.tournament, body, styles: ["css/class.css"] };
}
