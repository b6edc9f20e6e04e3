import { stringify } from "csv-stringify/sync";
import type { Player, PlayerId } from "../../game/player.ts";
import type { ResultLine } from "../../game/result.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { placesIn } from "../../game/tournaments/playoff.ts";
import { dateAndTime, decimalSign, nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";

export type Value = string | number | null;
type PlayerOf = (id: PlayerId) => Player;

/** Without this mark, Excel reads the file in the PC's own code page and garbles names. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet whose language has a decimal comma splits columns at semicolons. */
function csv(rows: readonly Value[][], language: Language): string {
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
  return BYTE_ORDER_MARK + csv(rows, language);
}

/** `rounds` adds a last column, for the matches of play-offs. */
export function resultsHeader(rounds: boolean, language: Language): string {
  const { host, standings } = TEXTS[language];
  return csvFile([[...Object.values(host.csv), ...rounds ? [standings.round] : []]], language);
}

/** One row for each player of each match. */
export function resultsRows(
  lines: readonly ResultLine[],
  rounds: boolean,
  playerOf: PlayerOf,
  language: Language,
): string {
  const g = TEXTS[language].game;
  return csv(
    lines.map((line) => [
      line.code,
      dateAndTime(line.endedAt),
      line.tournament,
      g.rules[line.rules],
      nameOf(playerOf(line.player), language),
      nameOf(playerOf(line.opponent), language),
      g.verdicts[line.verdict],
      g.reasons[line.reason],
      line.score,
      line.shots,
      line.hits,
      line.misses,
      line.ratingChange,
      Number(line.assisted),
      ...rounds ? [line.round && TEXTS[language].standings.rounds[line.round]] : [],
    ]),
    language,
  );
}

export function standingsCsv(
  state: TournamentState | null,
  playerOf: PlayerOf,
  language: Language,
): string {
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
  const places = placesIn(state?.ties ?? []);
  const ifPlayoff = (value: Value): Value[] => state?.tournament.playoff ? [value] : [];
  const rows = (state?.standings ?? []).map((row) => [
    ...columns.map((column) =>
      column === "player" ? nameOf(playerOf(row.player), language) : row[column]
    ),
    ...ifPlayoff(places.get(row.player) ?? null),
  ]);
  const header = [...columns.map((column) => t.columns[column]), ...ifPlayoff(t.playoff)];
  return csvFile([header, ...rows], language);
}
