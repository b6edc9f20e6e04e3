import type { ChatMessage, ChatMode } from "../../game/chat.ts";
import type { SchoolClass } from "../../game/classes/school_class.ts";
import type { DataNotice } from "../../game/data_notice.ts";
import { type Destination, DESTINATIONS, goesOnAt } from "../../game/plans.ts";
import type { PlayerId } from "../../game/player.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { isOnView } from "../../game/tournaments/news.ts";
import { isDecided } from "../../game/tournaments/playoff.ts";
import type { MatchView } from "../../game/view.ts";
import { nameOf, namesIn } from "../format.ts";
import type { Language } from "../language.ts";
import { textOf } from "../match/chat.ts";
import type { ShownCode } from "../site/account.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { RoomInUse } from "./classes/pages.ts";
import classChoiceSource from "./class_choice.eta" with { type: "text" };
import pageSource from "./console.eta" with { type: "text" };
import { type ContestData, renderContest } from "./contest.ts";
import controlsSource from "./controls.eta" with { type: "text" };
import { renderDataNotices } from "./data.ts";
import { type PasswordForm, passwordRegions } from "./enter.ts";
import matchesSource from "./matches.eta" with { type: "text" };
import messagesSource from "./messages.eta" with { type: "text" };
import { type Attendee, rollRegions } from "./roll.ts";
import roomSource from "./room.eta" with { type: "text" };
import todaySource from "./today.eta" with { type: "text" };

const MOST_LISTED = 200;

export interface ClassChoice {
  readonly roomInUse: RoomInUse;
  readonly classes: readonly SchoolClass[];
  readonly today: SchoolClass | undefined;
}

export interface ConsoleData extends ContestData, ClassChoice {
  readonly settings: ContestData["settings"] & {
    readonly paused: boolean;
    readonly frozenAt: number | null;
    readonly admitting: boolean;
    readonly chat: ChatMode;
    readonly announcement: string;
    readonly arcadeOpen: boolean;
    readonly wallNamesAll: boolean;
  };
  readonly dataNotices: readonly DataNotice[];
  readonly password: PasswordForm;
  /** Whether melees that the host has dealt are being played. */
  readonly inMelees: boolean;
  readonly panels: (language: Language) => Regions;
  readonly roll: readonly Attendee[];
  readonly matches: readonly MatchView[];
  readonly messages: readonly ChatMessage[];
  /** The code of the match that the host has put on the wall. */
  readonly picked: string | undefined;
}

type Text = Texts["host"] & Pick<Texts, "warnings"> & {
  plansTitle: string;
  signOut: string;
  keptNames: string;
};
type With<Data> = Data & { t: Text };
const page = template<
  With<{ regions: Regions; panels: string[]; moveCode: { code: string; steps: string } | null }>
>(
  pageSource,
);
const controls = template<
  With<Pick<ConsoleData, "settings"> & { sendings: { to: Destination; warning?: string }[] }>
>(controlsSource);
const room = template<With<Pick<ConsoleData, "settings">>>(roomSource);
const today = template<With<Pick<ConsoleData, "classes" | "today"> & { classChoice: string }>>(
  todaySource,
);
const classChoice = template<With<ClassChoice>>(classChoiceSource);
const matches = template<
  With<
    & {
      matches: { code: string; names: string; onView: boolean; inPlayoff: boolean }[];
      more: number;
    }
    & Pick<ConsoleData, "picked">
  >
>(
  matchesSource,
);
const messages = template<With<{ lines: { code: string; author: string; text: string }[] }>>(
  messagesSource,
);

function textIn(language: Language): Text {
  const { host, warnings, plans, access } = TEXTS[language];
  return {
    ...host,
    warnings,
    plansTitle: plans.title,
    signOut: access.signOut,
    keptNames: access.keptNames,
  };
}

/** A button for each class, which begins its lesson. */
export function renderClassChoice(data: ClassChoice, language: Language): string {
  return classChoice({ ...data, t: textIn(language) });
}

export function consolePage(
  data: ConsoleData,
  issued: (ShownCode & { readonly name: string }) | null,
  language: Language,
): Page {
  const t = textIn(language);
  const moveCode = issued &&
    { code: issued.code, steps: t.codeFor({ name: issued.name, minutes: issued.minutes }) };
  const panels = Object.values(data.panels(language));
  const body = page({ t, regions: consoleRegions(data, language), panels, moveCode });
  return {
    kind: "host",
    title: t.title,
    body,
    live: "/host/socket",
    styles: ["css/class.css", "css/host.css", "css/access.css"],
  };
}

export function consoleRegions(data: ConsoleData, language: Language): Regions {
  const t = textIn(language);
  const { settings } = data;
  const name = (id: PlayerId): string => nameOf(data.playerOf(id), language);
  return {
    today: today({ ...data, t, classChoice: renderClassChoice(data, language) }),
    ...passwordRegions(data.password, data.today !== undefined, language),
    "data-notices": renderDataNotices(data.dataNotices, language),
    controls: controls({
      t,
      settings,
      sendings: DESTINATIONS.map((to) => ({
        to,
        warning: data.inMelees ? "endMelees" : warningBefore(to, data.shown),
      })),
    }),
    ...data.panels(language),
    room: room({ ...data, t }),
    contest: renderContest(data, language),
    ...rollRegions(data.roll, language),
    matches: matches({
      t,
      matches: data.matches.slice(0, MOST_LISTED).map((view) => ({
        code: view.setup.code,
        onView: isOnView(view),
        inPlayoff: view.setup.round !== undefined,
        names: namesIn(view, data.playerOf, language).join(
          ` ${TEXTS[language].game.versus} `,
        ),
      })),
      picked: data.picked,
      more: Math.max(0, data.matches.length - MOST_LISTED),
    }),
    messages: messages({
      t,
      lines: data.messages.map((message) => ({
        code: message.code,
        author: name(message.author),
        text: textOf(message, language),
      })),
    }),
  };
}

function warningBefore(
  to: Destination,
  shown: TournamentState | null,
): keyof Texts["warnings"] | undefined {
  if (!shown || goesOnAt(to, shown.tournament.field)) return undefined;
  if (!shown.tournament.ended) return "leaveTournament";
  return shown.ties.length > 0 && !isDecided(shown.ties) ? "leavePlayoff" : undefined;
}
