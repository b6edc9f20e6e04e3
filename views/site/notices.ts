import type { Player } from "../../game/player.ts";
import type { Language } from "../language.ts";
import { type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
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

export interface Notices {
  readonly player: Player | undefined;
  readonly announcement: string;
  readonly paused: boolean;
  /** Whether the room is frozen, and this page is a pupil's. */
  readonly covered: boolean;
  readonly absent: boolean;
  /** Whether there is a play-off match to watch. */
  readonly playoff: boolean;
  readonly calls: readonly Call[];
}

const notices = template<Notices & { t: Texts["frame"]; standings: Texts["standings"] }>(source);
const document = template<{ notices: string; title: string; language: Language }>(documentSource);
const freeze = template<{ t: Texts["frame"]; covered: boolean }>(freezeSource);
const me = template<{ player: Player }>(meSource);

export function noticeRegions(data: Notices, language: Language): Regions {
  return {
    notices: notices({ ...data, t: TEXTS[language].frame, standings: TEXTS[language].standings }),
    freeze: freeze({ t: TEXTS[language].frame, covered: data.covered }),
    ...data.player && { me: me({ player: data.player }) },
  };
}

/** The notices by themselves, refreshing in a frame, for a page that has no scripts to update them. */
export function noticesDocument(
  { notices = "", freeze = "" }: Regions,
  language: Language,
): string {
  return document({ notices: notices + freeze, title: TEXTS[language].frame.notices, language });
}
