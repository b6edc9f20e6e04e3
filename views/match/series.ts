import { nameAt, nameOf } from "../format.ts";
import { TEXTS } from "../texts.ts";
import type { PageData } from "./page_data.ts";

/** The running score of a rematch; empty for a first match. */
export function describeSeries(data: PageData): string {
  const { series, reservedFor, language } = data;
  if (!series) return "";
  return TEXTS[language].match.series({
    first: nameAt(data, 0),
    score: series.join("–"),
    second: reservedFor ? nameOf(reservedFor, language) : nameAt(data, 1),
  });
}
