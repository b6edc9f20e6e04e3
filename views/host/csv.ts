import { stringify } from "csv-stringify/sync";
import type { Player, PlayerId } from "../../game/player.ts";
import { noteOn, type ResultLine, verdictOf } from "../../game/result.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { playoffPlaces } from "../../game/tournaments/podium.ts";
import { dateAndTime, decimalSign, nameOf, rivalsIn } from "../format.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";

export type Value = string | number | null;
type PlayerOf = (id: PlayerId) => Player;

/** Without this mark, Excel reads the file in the PC's own code page and garbles names. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet whose language has a decimal comma splits columns at semicolons. */
export function csvRows(rows: readonly Value[][], language: Language): string {
  const point = decimalSign(language);
  return stringify(rows as Value[][], {
    delimiter: point === "," ? ";" : ",",
    record_delimiter: "windows",
    quoted_string: true,
    escape_formulas: true,
    cast: {
      number: (value) => ({ value: String(value).replace(".", point), escape_formulas: false }),
    },
  });
}

export function csvFile(rows: readonly Value[][], language: Language): string {
  return BYTE_ORDER_MARK + csvRows(rows, language);
}

/** The last columns of the results, which a file has only if some row needs them. */
export type ExtraColumns = Readonly<Record<"playoff" | "melee" | "notes", boolean>>;

export function resultsHeader(
  { playoff, melee, notes }: ExtraColumns,
  language: Language,
): Value[] {
  const { host, standings } = TEXTS[language];
  return [
    ...Object.values(host.csv),
    ...playoff ? [standings.round] : [],
    ...melee ? [host.place] : [],
    ...notes ? [host.note] : [],
  ];
}

/** One row for each player of each match. */
export function resultsRows(
  lines: readonly ResultLine[],
  { playoff, melee, notes }: ExtraColumns,
  playerOf: PlayerOf,
  language: Language,
): Value[][] {
  const { game: g, host, standings } = TEXTS[language];
  const noteFor = (note: ReturnType<typeof noteOn>): Value => note && host.notes[note];
  return lines.map((line) => [
    line.code,
    dateAndTime(line.endedAt),
    line.tournament,
    g.rules[line.rules],
    nameOf(playerOf(line.player), language),
    rivalsIn(line, playerOf, language),
    g.verdicts[verdictOf(line)],
    g.reasons[line.reason],
    line.score,
    line.shots,
    line.hits,
    line.misses,
    line.ratingChange,
    Number(line.assisted),
    ...playoff ? [line.round && standings.rounds[line.round]] : [],
    ...melee ? [line.correction ? null : line.place] : [],
    ...notes ? [noteFor(noteOn(line))] : [],
  ]);
}

export function standingsTable(
  state: TournamentState | null,
  playerOf: PlayerOf,
  language: Language,
): Value[][] {
  const columns = [
    "rank",
    "player",
    "points",
    "wins",
    "draws",
    "losses",
    "score",
    "misses",
  ] as const;
  const t = TEXTS[language].standings;
  const places = state ? playoffPlaces(state) : new Map<PlayerId, number>();
  const ifPlayoff = (value: Value): Value[] => state?.tournament.playoff ? [value] : [];
  const rows = (state?.standings ?? []).map((row) => [
    ...columns.map((column) =>
      column === "player" ? nameOf(playerOf(row.player), language) : row[column]
    ),
    ...ifPlayoff(places.get(row.player) ?? null),
  ]);
  const header = [...columns.map((column) => t.columns[column]), ...ifPlayoff(t.playoff)];
  return [header, ...rows];
}
