// What leads a room full of PCs to one server: the console's first panel, the ways off a server
// that is not the teacher's, and the shortcut.
import { encode } from "uqr";
import config from "../../deno.json" with { type: "json" };
import { joinLink, renderLessonCode } from "../access/lesson_code.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { type Regions, template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import qrSource from "../wall/qr.eta" with { type: "text" };
import joiningSource from "./joining.eta" with { type: "text" };
import neighboursSource from "./neighbours.eta" with { type: "text" };
import shortcutSource from "./shortcut.eta" with { type: "text" };
import startOwnSource from "./start_own.eta" with { type: "text" };
import teacherSource from "./teacher.eta" with { type: "text" };

export const VERSION: string = config.version;

/** Pressed in Armada's window. It is the same in every language, as the page and window may differ. */
export const START_OWN_KEY = "S";

/** More would bury the page. Those with a name come first. */
const MOST_NEIGHBOURS = 3;

interface Unreached {
  readonly os: string;
  readonly port: number;
}

export interface Joining {
  /** Null if no other PC can get here. */
  readonly address: string | null;
  readonly lastingAddress: string | null;
  readonly lessonCode: string | null;
  readonly roomName: string;
  readonly unreached: Unreached | null;
}

type Rooms = readonly { readonly origin: string; readonly name: string }[];
type With<Data> = Data & { t: Texts["lan"] };

const qr = template<{ label: string; size: number; data: boolean[][] }>(qrSource);
const joining = template<
  With<Joining & { qr: string; code: string; causes: string[]; version: string }>
>(joiningSource);
const neighbours = template<With<{ rooms: Rooms }>>(neighboursSource);
const startOwn = template<With<{ address: string; key: string }>>(startOwnSource);
const shortcut = template<With<{ address: string; lasting: string | null; language: Language }>>(
  shortcutSource,
);
const teacher = template<With<{ cameBySearch: boolean }>>(teacherSource);

export function joiningRegion(data: Joining, language: Language): Regions {
  const { lan: t, wall } = TEXTS[language];
  const { address, lessonCode, unreached } = data;
  const dots = address && encode(joinLink(address, lessonCode), { border: 3 });
  return {
    joining: joining({
      ...data,
      t,
      qr: dots ? qr({ ...dots, label: wall.qrCode }) : "",
      code: renderLessonCode(lessonCode, language),
      causes: address && unreached ? likelyCauses(unreached, address, language) : [],
      version: VERSION,
    }),
  };
}

/** Why nobody may have got through, likeliest first, and what to do about each. */
export function likelyCauses(
  { os, port }: Unreached,
  address: string,
  language: Language,
): string[] {
  const t = TEXTS[language].lan;
  const firewall = t.firewall[os === "windows" || os === "darwin" ? os : "linux"];
  return [say(firewall, { port }), t.isolation, t.https({ address })];
}

export function neighboursRegion(rooms: Rooms, language: Language): Regions {
  const t = TEXTS[language].lan;
  return { neighbours: neighbours({ t, rooms: rooms.slice(0, MOST_NEIGHBOURS) }) };
}

export function renderTeacherLink(cameBySearch: boolean, language: Language): string {
  return teacher({ t: TEXTS[language].lan, cameBySearch });
}

export function startOwnPage(address: string, language: Language): Page {
  const t = TEXTS[language].lan;
  return {
    kind: "host-code",
    title: t.startOwn,
    body: startOwn({ t, address, key: START_OWN_KEY }),
  };
}

/**
 * A web page, because every system opens one, and Chrome renames a downloaded `.url` file. It goes
 * to the name if that answers, and otherwise to the address.
 */
export function shortcutFile(address: string, lasting: string | null, language: Language): string {
  return shortcut({ t: TEXTS[language].lan, address, lasting, language });
}
