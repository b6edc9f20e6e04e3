import type { Player, PlayerId } from "../../game/player.ts";
import type { Tournament, TournamentState } from "../../game/tournament.ts";
import { renderStandings } from "../class/tournament.ts";
import { dateAndTime, describeTerms } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import pageSource from "./past_tournament.eta" with { type: "text" };
import listSource from "./past_tournaments.eta" with { type: "text" };

interface Line {
  readonly id: number;
  readonly when: string;
  readonly terms: string;
}

const page = template<Line & { t: Texts["host"]; standings: string }>(pageSource);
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

export function pastTournamentPage(
  state: TournamentState,
  playerOf: (id: PlayerId) => Player,
  language: Language,
): Page {
  const t = TEXTS[language].host;
  const standings = renderStandings({ state, me: null, playerOf }, Infinity, language);
  const body = page({ ...lineOf(state.tournament, language), t, standings });
  return { kind: "past-tournament", title: t.tournament, body, styles: ["css/class.css"] };
}
