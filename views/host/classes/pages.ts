import type { Pupil, SchoolClass } from "../../../game/classes/school_class.ts";
import type { ClassId } from "../../../game/player.ts";
import type { Tournament } from "../../../game/tournament.ts";
import type { Language } from "../../language.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { TEXTS, type Texts } from "../../texts.ts";
import { pastTournaments } from "../past_tournament.ts";
import classSource from "./class.eta" with { type: "text" };
import classesSource from "./classes.eta" with { type: "text" };
import pasteSource from "./paste.eta" with { type: "text" };
import slipsSource from "./slips.eta" with { type: "text" };

/** What to ask before another class takes the room, if anybody would be sent out. */
export type RoomInUse = "changeClass" | "firstClass" | null;

export interface ClassesData {
  readonly roomInUse: RoomInUse;
  readonly classes: readonly (SchoolClass & { readonly size: number })[];
  readonly today: ClassId | null;
  /** Those that were held while no class was on. */
  readonly tournaments: readonly Tournament[];
  readonly typed: { readonly name: string; readonly list: string };
}

export interface ClassData {
  readonly schoolClass: SchoolClass;
  readonly isToday: boolean;
  readonly roomInUse: RoomInUse;
  readonly takenOff: readonly Pupil[];
  readonly pupils: readonly Pupil[];
  /** Where a pupil could be moved. */
  readonly others: readonly SchoolClass[];
  readonly tournaments: readonly Tournament[];
  readonly typedList: string;
}

export type Words = { t: Texts["classes"] } & Pick<Texts, "host" | "warnings">;
type Slip = Pick<Pupil, "name" | "pin">;
type Parts = { paste: string; past: string };

const classes = template<Words & ClassesData & Parts>(classesSource);
const oneClass = template<Words & ClassData & Parts>(classSource);
const slips = template<Words & { schoolClass: SchoolClass; slips: readonly Slip[] }>(slipsSource);

/** The form for a list: of a new class, or of more pupils for `target`. */
export const pasteForm = template<Words & { name: string; list: string; target?: SchoolClass }>(
  pasteSource,
);

export function wordsIn(language: Language): Words {
  const { classes: t, host, warnings } = TEXTS[language];
  return { t, host, warnings };
}

export function hostPage(title: string, body: string): Page {
  return { kind: "classes", title, body, styles: ["css/class.css", "css/host.css"] };
}

export function classesPage(data: ClassesData, language: Language): Page {
  const words = wordsIn(language);
  const paste = pasteForm({ ...words, ...data.typed });
  const past = pastTournaments(words.t.otherTournaments, data.tournaments, language);
  return hostPage(words.host.classes, classes({ ...words, ...data, paste, past }));
}

export function classPage(data: ClassData, language: Language): Page {
  const words = wordsIn(language);
  const paste = pasteForm({ ...words, name: "", list: data.typedList, target: data.schoolClass });
  const past = pastTournaments(words.t.tournaments, data.tournaments, language);
  return hostPage(data.schoolClass.name, oneClass({ ...words, ...data, paste, past }));
}

export function slipsPage(
  schoolClass: SchoolClass,
  all: readonly Slip[],
  language: Language,
): Page {
  const words = wordsIn(language);
  return hostPage(words.t.slips, slips({ ...words, schoolClass, slips: all }));
}
