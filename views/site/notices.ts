import type { Destination } from "../../game/plans.ts";
import type { Player } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import announcementSource from "./announcement.eta" with { type: "text" };
import freezeSource from "./freeze.eta" with { type: "text" };
import meSource from "./me.eta" with { type: "text" };
import documentSource from "./notices_document.eta" with { type: "text" };
import source from "./notices.eta" with { type: "text" };

/** A match that needs the player while they are on another page. */
export interface Call {
  readonly code: string;
  readonly opponent: string;
  /** Given with an offer whose rules are news. */
  readonly terms: string;
  readonly reason: keyof Texts["frame"]["calls"];
  readonly unopened: boolean;
}

/** A piece of an announcement. With a path, it is a link. */
interface Words {
  readonly text: string;
  readonly path?: string;
}

export interface Notices {
  readonly player: Player | undefined;
  readonly announcement: readonly Words[];
  readonly paused: boolean;
  /** Why the page is hidden, if it is. */
  readonly cover: "frozen" | "arcadeShut" | null;
  /** Given if the page should follow the class elsewhere. */
  readonly sending: { readonly to: Destination; readonly at: number } | undefined;
  /** When to join the tournament, if there is one to join. */
  readonly invited: "now" | "afterMatch" | null;
  readonly absent: boolean;
  /** Whether there is a play-off match to watch. */
  readonly playoff: boolean;
  readonly calls: readonly Call[];
}

type Shown = Omit<Notices, "announcement"> & Pick<Texts, "standings" | "lobby"> & {
  t: Texts["frame"];
  announcement: string;
};

const notices = template<Shown>(source);
const freeze = template<Shown>(freezeSource);
const announcement = template<{ words: readonly Words[] }>(announcementSource);
const document = template<{ notices: string; title: string; language: Language }>(documentSource);
const me = template<{ player: Player }>(meSource);

/** A word that is an address or a path, without the brackets and the full stop around it. */
const ADDRESS = /(?<=^|[\s(“"])((?:https?:\/\/|\/\w|[\w.-]+[:/]\w)[\w\-/?=&.%:#]*(?<![.:?]))/i;

export function noticeRegions(data: Notices, language: Language): Regions {
  const { frame: t, standings, lobby } = TEXTS[language];
  const words = data.announcement;
  const shown = {
    ...data,
    t,
    standings,
    lobby,
    announcement: words.length > 0 ? announcement({ words }) : "",
  };
  return {
    notices: notices(shown),
    freeze: freeze(shown),
    ...data.player && { me: me({ player: data.player }) },
  };
}

/** Only an address at one of `hosts` becomes a link, and as a path: it works from any PC. */
export function withLinks(text: string, hosts: readonly string[]): Words[] {
  return text.split(ADDRESS).map((text, index) => {
    if (index % 2 === 0) return { text };
    const start = text.startsWith("/")
      ? `http://${hosts[0]}`
      : /^https?:/i.test(text)
      ? ""
      : "http://";
    const url = URL.parse(start + text);
    if (!url || !hosts.includes(url.host)) return { text };
    return { text, path: url.pathname.replace(/^\/+/, "/") + url.search + url.hash };
  });
}

/** The notices by themselves, refreshing in a frame, for a page that has no scripts to update them. */
export function noticesDocument(
  { notices = "", freeze = "" }: Regions,
  language: Language,
): string {
  return document({ notices: notices + freeze, title: TEXTS[language].frame.notices, language });
}
