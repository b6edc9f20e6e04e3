import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { playersOf, scoreOf } from "../../game/position.ts";
import { RULE_SET_NAMES, type RuleSetName } from "../../game/rules.ts";
import { MOST_SEATS, seatsOf } from "../../game/seat.ts";
import type { Tournament } from "../../game/tournament.ts";
import type { MatchView } from "../../game/view.ts";
import { describeTerms, namesIn, timeOfDay } from "../format.ts";
import type { Language } from "../language.ts";
import { type Choices, renderNextRival } from "../rivals/ladder.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import eventSource from "./event.eta" with { type: "text" };
import greetingSource from "./greeting.eta" with { type: "text" };
import type { Page } from "./layout.ts";
import lobbySource from "./lobby.eta" with { type: "text" };
import listSource from "./match_list.eta" with { type: "text" };
import { ownFields, termsFields } from "./terms.ts";

const MOST_LISTED = 20;

export interface LobbyData {
  readonly me: Player;
  readonly connected: number;
  readonly mine: readonly MatchView[];
  readonly offers: readonly MatchView[];
  readonly live: readonly MatchView[];
  readonly tournament: Tournament | null;
  readonly mayEnter: boolean;
  readonly playerOf: (id: PlayerId) => Player;
}

/** The part of the lobby that is not kept up to date. */
interface OwnPart extends Choices {
  /** Whether the player is a guest with results, and no PIN to come back to them by. */
  readonly couldLoseName: boolean;
}

interface Row {
  readonly code: string;
  readonly names: readonly string[];
  readonly players: readonly Player[];
  readonly between: string;
  readonly detail: string;
  readonly flag?: string;
  /** The action to post to; a row without one links to the match. */
  readonly post?: string;
}

type Wording = { t: Texts["lobby"] & { ruleLines: Record<RuleSetName, string> }; g: Texts["game"] };

const lobby = template<
  Wording & {
    regions: Regions;
    ruleSets: typeof RULE_SET_NAMES;
    chosen: string;
    customFields: string;
    levels: typeof LEVEL_NAMES;
    nextRival: string;
    keepName: string;
    melee: { label: string; seats: number };
  }
>(lobbySource);
const event = template<
  Pick<Wording, "t"> & { tournament: Tournament | null; bell: string; mayEnter: boolean }
>(eventSource);
const list = template<{
  id: string;
  heading: string;
  /** What to say when there are no rows; null hides the list. */
  empty: string | null;
  action: string;
  rows: readonly Row[];
  more: string;
}>(listSource);
const greeting = template<{ greeting: string; player: Player; online: string }>(greetingSource);

export function lobbyPage(data: LobbyData, choices: OwnPart, language: Language): Page {
  const { chosen, couldLoseName } = choices;
  const t = TEXTS[language].lobby;
  const body = lobby({
    t,
    g: TEXTS[language].game,
    regions: lobbyRegions(data, language),
    ruleSets: RULE_SET_NAMES,
    chosen: chosen.name,
    customFields: termsFields({ chosen }, language) + ownFields(language),
    keepName: couldLoseName ? TEXTS[language].account.keepTitle : "",
    levels: LEVEL_NAMES,
    melee: { label: TEXTS[language].melee.open, seats: MOST_SEATS },
    nextRival: renderNextRival(choices, language),
  });
  return { kind: "lobby", title: t.title, body, live: "/lobby/socket", refreshSeconds: 10 };
}

export function lobbyRegions(data: LobbyData, language: Language): Regions {
  const t = TEXTS[language].lobby;
  const { me, tournament, mayEnter } = data;

  const row = (view: MatchView): Row => ({
    code: view.setup.code,
    names: namesIn(view, data.playerOf, language),
    players: view.setup.oneScreen
      ? []
      : playersOf(view.position).map(({ id }) => data.playerOf(id)),
    between: view.setup.melee ? ", " : ` ${TEXTS[language].game.versus} `,
    detail: `${view.setup.code} · ${describeTerms(view.setup, language)}`,
  });
  const ownRow = (view: MatchView): Row => {
    const { phase, turn } = view.position;
    const flag = phase === "waiting" ? t.waiting : turn === view.seat ? t.yourTurn : undefined;
    const score = seatsOf(view.position).map((seat) => scoreOf(view.position, seat)).join(" – ");
    return { ...row(view), flag: flag ?? score };
  };
  const listOf = (
    id: string,
    [heading, empty, action]: [string, string | null, string],
    views: readonly MatchView[],
    toRow: (view: MatchView) => Row,
  ): string =>
    list({
      id,
      heading,
      empty,
      action,
      rows: views.slice(0, MOST_LISTED).map(toRow),
      more: views.length > MOST_LISTED ? t.more({ count: views.length - MOST_LISTED }) : "",
    });

  const offerRow = (view: MatchView): Row => {
    const [taken, seats] = [playersOf(view.position).length, view.position.sides.length];
    const flag = view.setup.melee && TEXTS[language].melee.seated({ taken, seats });
    return { ...row(view), flag, post: "join" };
  };
  return {
    greeting: greeting({
      greeting: t.greeting,
      player: me,
      online: t.online({ count: data.connected }),
    }),
    event: event({ t, tournament, mayEnter, bell: timeOfDay(tournament?.bellAt ?? 0) }),
    mine: listOf("mine", [t.yours, null, t.resume], data.mine, ownRow),
    offers: listOf("offers", [t.offers, t.noOffers, t.join], data.offers, offerRow),
    live: listOf("live", [t.live, t.noneLive, t.watch], data.live, row),
  };
}
