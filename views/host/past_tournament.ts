import type { Player, PlayerId } from "../../game/player.ts";
import type { ResultLine } from "../../game/result.ts";
import type { Tournament, TournamentState } from "../../game/tournament.ts";
import type { Award } from "../../game/tournaments/awards.ts";
import type { Tie } from "../../game/tournaments/playoff.ts";
import { gaveWalkover, repeatedWalkovers } from "../../game/tournaments/walkover.ts";
import { renderBracket } from "../class/bracket.ts";
import { renderAwards, renderPodium } from "../class/honours.ts";
import { renderStandings } from "../class/tournament.ts";
import { dateAndTime, describeTerms, nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import pageSource from "./past_tournament.eta" with { type: "text" };
import listSource from "./past_tournaments.eta" with { type: "text" };
import replaySource from "./replay.eta" with { type: "text" };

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

interface DecidedMatch extends Record<"code" | "first" | "second" | "score" | "note", string> {
  readonly action: "void" | "restore";
}

const MATCHES_PER_PAGE = 200;

const page = template<
  Line & {
    t: Texts["host"];
    honours: string;
    standings: string;
    matches: DecidedMatch[];
    older: number;
    olderLabel: string;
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
  const { host: t, standings: { older }, warnings } = TEXTS[language];
  const { state, playerOf, awards, isOnShow } = data;
  const replayButton = ({ code, number }: Tie): string =>
    isOnShow && code ? replay({ tie: number, label: t.replay, warnings }) : "";
  const matches = decidedMatches(data, language);
  const from = (data.page - 1) * MATCHES_PER_PAGE;
  const body = page({
    ...lineOf(state.tournament, language),
    t,
    honours: renderPodium(state, playerOf, language) +
      renderBracket(state, playerOf, language, replayButton) +
      renderAwards(awards, playerOf, language),
    standings: renderStandings({ state, me: null, playerOf, whole: true }, language),
    matches: matches.slice(from, from + MATCHES_PER_PAGE),
    older: from + MATCHES_PER_PAGE < matches.length ? data.page + 1 : 0,
    olderLabel: older,
  });
  return { kind: "past-tournament", title: t.tournament, body, styles: ["css/class.css"] };
}

/** Newest first, and each with its winner first. */
function decidedMatches({ state, playerOf }: PastTournament, language: Language): DecidedMatch[] {
  const { host: t, game } = TEXTS[language];
  const repeated = state.tournament.strict ? repeatedWalkovers(state.results) : new Set();
  const decided = state.results.filter(({ verdict, overruled }) => overruled || verdict !== "void");
  return [...Map.groupBy(decided, ({ code }) => code)].reverse().map(([code, lines]) => {
    if ((lines[0]!.overruled ?? lines[0]!.verdict) === "loss") lines.reverse();
    const [first, second] = lines as [ResultLine, ResultLine];
    const walkover = repeated.has(first.matchId) ? t.repeatedWalkover : t.walkover;
    return {
      code,
      first: nameOf(playerOf(first.player), language),
      second: nameOf(playerOf(second.player), language),
      score: `${first.score}–${second.score}`,
      note: first.overruled
        ? t.voided
        : gaveWalkover(second)
        ? walkover
        : game.reasons[first.reason],
      action: first.overruled ? "restore" : "void",
    };
  });
}
