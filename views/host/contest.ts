import type { TournamentTerms } from "../../game/plans.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { DEFAULT_CLOCK, RULE_SETS, ruleSetOf } from "../../game/rules.ts";
import { termsInForce, type TournamentState } from "../../game/tournament.ts";
import { isDecided, PLAYOFF_SIZES } from "../../game/tournaments/playoff.ts";
import { describeTerms, nameOf, timeOfDay } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { termsFields } from "../site/terms.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./contest.eta" with { type: "text" };
import cutSource from "./cut.eta" with { type: "text" };

type Form = TournamentTerms & { readonly minutes: number };

const FIRST_FORM: Form = {
  rules: RULE_SETS.sea,
  clock: DEFAULT_CLOCK,
  field: "people",
  everyone: false,
  minutes: 30,
};

export interface ContestData {
  /** The clock that a form offers in place of its own, which questions make longer. */
  readonly clockOr: (usual: number) => number;
  readonly settings: { readonly lastTournament: Form | null };
  /** The tournament on show, running or ended. */
  readonly shown: TournamentState | null;
  readonly heldUp: readonly { readonly player: PlayerId; readonly code: string }[];
  readonly playerOf: (id: PlayerId) => Player;
}

type Stage = "none" | "running" | "ended" | "playoff" | "decided";

const contest = template<
  Pick<Texts, "standings" | "warnings"> & {
    t: Texts["host"];
    stage: Stage;
    id: number;
    summary: string;
    bell: string;
    sizes: readonly number[];
    heldUp: { name: string; code: string }[];
    bySeed: { tie: number; name: string }[];
    form: Form;
    formSummary: string;
    termsFields: string;
    playoffFields: string;
  }
>(source);

const cut = template<{
  t: Texts["host"];
  players: { id: PlayerId; name: string }[];
  places: number;
  fields: readonly [string, string][];
  back: string;
}>(cutSource);

/** The console's panel for the tournament, which offers only what can be done next. */
export function renderContest(
  { settings, shown, heldUp, playerOf, clockOr }: ContestData,
  language: Language,
): string {
  const { host: t, standings, warnings } = TEXTS[language];
  const entrants = shown?.entries.size ?? 0;
  const last = settings.lastTournament;
  // Own rules come only from a script, and the form has no fields to send them again.
  const usual = last && ruleSetOf(last.rules) ? last : FIRST_FORM;
  const form = { ...usual, clock: Math.max(usual.clock, clockOr(usual.clock)) };
  return contest({
    t,
    standings,
    warnings,
    stage: stageOf(shown),
    id: shown?.tournament.id ?? 0,
    summary: shown
      ? `${describeTerms(termsInForce(shown.tournament), language)} · ${
        t.entrants({ count: entrants })
      }`
      : "",
    bell: shown ? timeOfDay(shown.tournament.bellAt) : "",
    sizes: PLAYOFF_SIZES.filter((size) => size <= entrants),
    heldUp: heldUp.map(({ player, code }) => ({ name: nameOf(playerOf(player), language), code })),
    bySeed: (shown?.ties ?? []).flatMap(({ number, decision }) =>
      decision?.by === "seed"
        ? { tie: number, name: nameOf(playerOf(decision.winner), language) }
        : []
    ),
    form,
    formSummary: `${describeTerms(form, language)} · ${standings.fields[form.field]}`,
    termsFields: termsFields({ terms: form, clockRequired: true }, language),
    playoffFields: shown
      ? termsFields({ terms: shown.tournament, clockRequired: true }, language)
      : "",
  });
}

/** Asks the host who plays, and then sends the same form again. */
export function cutPage(
  level: readonly Player[],
  places: number,
  fields: readonly [string, string][],
  language: Language,
): Page {
  const { host: t, frame } = TEXTS[language];
  const players = level.map((player) => ({ id: player.id, name: nameOf(player, language) }));
  const body = cut({ t, players, places, fields, back: frame.goBack });
  return { kind: "cut", title: t.levelAtCut, body };
}

function stageOf(state: TournamentState | null): Stage {
  if (!state) return "none";
  if (!state.tournament.playoff) return state.tournament.ended ? "ended" : "running";
  return isDecided(state.ties) ? "decided" : "playoff";
}
