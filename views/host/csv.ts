import { stringify } from "csv-stringify/sync";
import type { Player, PlayerId } from "../../game/player.ts";
import type { ResultLine } from "../../game/result.ts";
import type { Standing } from "../../game/tournament.ts";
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

export function resultsHeader(language: Language): string {
  return csvFile([Object.values(TEXTS[language].host.csv)], language);
}

/** One row for each player of each match. */
export function resultsRows(
  lines: readonly ResultLine[],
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
    ]),
    language,
  );
}

export function standingsCsv(
  standings: readonly Standing[],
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
  const header = columns.map((column) => TEXTS[language].standings.columns[column]);
  const rows = standings.map((row) =>
    columns.map((column) =>
      column === "player" ? nameOf(playerOf(row.player), language) : row[column]
    )
  );
  return csvFile([header, ...rows], language);
}
