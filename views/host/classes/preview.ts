import { type ClassList, type Entry, listingOf } from "../../../game/classes/list.ts";
import type { Link, Merge, Roll } from "../../../game/classes/merge.ts";
import { type Reading, wordColumns } from "../../../game/classes/readings.ts";
import { parseListing, type Pupil, type SchoolClass } from "../../../game/classes/school_class.ts";
import type { PlayerId } from "../../../game/player.ts";
import { Refusal } from "../../../game/refusal.ts";
import { nameKey } from "../../../game/text.ts";
import type { Language } from "../../language.ts";
import type { Page } from "../../site/layout.ts";
import { template } from "../../template.ts";
import { TEXTS, type Texts } from "../../texts.ts";
import { hostPage, pasteForm, type Words, wordsIn } from "./pages.ts";
import formSource from "./preview.eta" with { type: "text" };
import pageSource from "./preview_page.eta" with { type: "text" };

/** A pasted list with the host's choices so far, and what saving it would do. */
export interface Preview {
  readonly name: string;
  readonly text: string;
  /** The class that the pupils are for, unless it is a new one. */
  readonly target: SchoolClass | undefined;
  readonly list: ClassList;
  /** `at` is the entry's place in the list. The merge has a link for each, in this order. */
  readonly ticked: readonly (Entry & { readonly at: number })[];
  readonly roll: Roll;
  readonly merge: Merge;
  readonly leaving: ReadonlySet<PlayerId>;
}

type Option = { value: string | number; label: string; isChosen: boolean };
type Change = "new" | "renamed" | "returns" | "renumbered" | "same" | "doubtful";

interface RowData {
  readonly at: number;
  readonly isTicked: boolean;
  readonly name: string;
  readonly number: string;
  readonly cells: readonly string[];
  readonly remark: string;
  readonly change: Change | undefined;
  /** What the change is, in words. */
  readonly news: string;
  readonly who: readonly Option[];
}

/** The pasted table is shown only as far as one can look across it. */
const SHOWN = { columns: 12, letters: 40 };

const form = template<
  Preview & Words & {
    l: Texts["lists"];
    shown: string;
    readings: (Option & { names: string[] })[];
    numbers: Option[];
    columns: { label: string; isUsed: boolean }[];
    rows: RowData[];
    counts: [Change, number][];
    namesakes: string[];
  }
>(formSource);
const page = template<Words & { form: string; paste: string }>(pageSource);

/** Names the columns that a preview was drawn for. */
export const layoutOf = ({ reading, numberColumn }: ClassList): string =>
  `${reading}/${numberColumn}`;

export function previewPage(preview: Preview, language: Language): Page {
  const words = wordsIn(language);
  const paste = pasteForm({ ...words, ...preview, list: preview.text });
  const body = page({ ...words, paste, form: renderPreview(preview, language) });
  return { ...hostPage(words.t.check, body), styles: ["css/host.css", "css/class_list.css"] };
}

export function renderPreview(preview: Preview, language: Language): string {
  const { list, ticked, merge, target } = preview;
  const { sheet } = list;
  const l = TEXTS[language].lists;
  const columnName = (column: number): string =>
    cut(sheet.header?.cells[column - 1] ?? "") || l.column({ number: column });
  const used = [...list.reading.split("+").map(Number), list.numberColumn];
  const columns = list.reading === "each" || sheet.columns.length === 1
    ? []
    : sheet.columns.filter((column, at) => at < SHOWN.columns || used.includes(column));

  const links = new Map(ticked.map(({ at }, place) => [at, merge.links[place]]));
  const rows = list.entries.map((entry, at): RowData => {
    const link = links.get(at);
    const isTooLong = link && parseListing(entry.name, entry.number) instanceof Refusal;
    const isOverruled = links.has(at) !== entry.isPupil;
    const remark = isTooLong ? "tooLong" : isOverruled ? undefined : entry.remark;
    return {
      at,
      isTicked: links.has(at),
      name: entry.name,
      number: link?.listing.number ?? "",
      cells: columns.map((column) => cut(entry.cells[column - 1] ?? "")),
      remark: remark ? l.remarks[remark] : "",
      ...link && target ? changeBy(link, preview, l) : { change: undefined, news: "", who: [] },
    };
  });
  const byChange = Map.groupBy(rows, ({ change }) => change);
  const byName = Map.groupBy(ticked, ({ name }) => nameKey(cut(name)));
  return form({
    ...preview,
    ...wordsIn(language),
    l,
    shown: layoutOf(list),
    readings: readingsToOffer(list).map((reading) => ({
      value: reading,
      label: reading === "line" || reading === "each"
        ? l.readings[reading]
        : reading.split("+").map(Number).map(columnName).join(" + "),
      isChosen: reading === list.reading,
      names: list.isUnclear ? samplesOf(list, reading) : [],
    })),
    numbers: [0, ...sheet.columns].map((column) => ({
      value: column,
      label: column === 0 ? l.rowNumbers : columnName(column),
      isChosen: column === list.numberColumn,
    })),
    columns: columns.map((column) => ({
      label: columnName(column),
      isUsed: used.includes(column),
    })),
    rows,
    counts: (["doubtful", "new", "renamed", "returns", "renumbered", "same"] as const)
      .flatMap((change) => byChange.has(change) ? [[change, byChange.get(change)!.length]] : []),
    namesakes: [...byName.values()].flatMap(([, second]) => second?.name ?? []),
  });
}

function cut(cell: string): string {
  return cell.length > SHOWN.letters ? `${cell.slice(0, SHOWN.letters).toWellFormed()}…` : cell;
}

function readingsToOffer({ sheet, readings, reading, isUnclear }: ClassList): readonly Reading[] {
  if (isUnclear) return readings;
  const words = wordColumns(sheet).slice(0, 5);
  const pairs = words.flatMap((a) => words.filter((b) => b !== a).map((b) => `${a}+${b}`));
  const single = sheet.columns.length > 1 ? [...sheet.columns.map(String), ...pairs] : [];
  return [...new Set([reading, ...readings, ...single, "line", "each"])].filter(Boolean);
}

function samplesOf({ sheet, entries }: ClassList, reading: Reading): string[] {
  const rows = entries.filter(({ remark }) => remark !== "heading" && remark !== "notAName").slice(
    0,
    4,
  );
  const names = reading === "each"
    ? rows.flatMap(({ cells }) => cells)
    : rows.map((row) => listingOf(row, sheet, reading, 0).name);
  return names.filter(Boolean).slice(0, 4).map(cut);
}

function changeBy(
  { listing, pupil, candidates, isDoubtful, isAnswered }: Link,
  { roll, merge }: Preview,
  l: Texts["lists"],
): Pick<RowData, "change" | "news" | "who"> {
  const label = ({ name, number }: Pupil): string => number ? `${name} (${number})` : name;
  const change = isDoubtful
    ? "doubtful"
    : !pupil
    ? "new"
    : !roll.listed.includes(pupil)
    ? "returns"
    : pupil.name !== listing.name
    ? "renamed"
    : pupil.number && pupil.number !== listing.number
    ? "renumbered"
    : "same";
  // In the class's own new list, a pupil of the same name needs no second thought.
  const isPlain = merge.isWhole && !isAnswered && candidates.length === 1 &&
    ["same", "renumbered"].includes(change);
  const who = candidates.length === 0 || isPlain ? [] : [
    ...isDoubtful ? [{ value: "", label: l.choose, isChosen: true }] : [],
    ...candidates.slice(0, 20).map((each) => ({
      value: each.id,
      label: roll.elsewhere?.includes(each) ? l.elsewhere({ name: label(each) }) : label(each),
      isChosen: each === pupil,
    })),
    { value: "new", label: l.newPupil, isChosen: change === "new" },
  ];
  const news = change === "renumbered" ? l.wasNumber({ number: pupil!.number }) : l.changes[change];
  return { change, news, who };
}
