import { seriesScore } from "../../game/series.ts";
import { nameAt, nameOf } from "../format.ts";
import { TEXTS } from "../texts.ts";
import type { PageData } from "./page_data.ts";

/** The running score of a rematch; empty for a first match. */
export function describeSeries(data: PageData): string {
  const { setup, position, reservedFor, language } = data;
  if (!setup.series) return "";
  return TEXTS[language].match.series({
    first: nameAt(data, 0),
    score: seriesScore(setup, position).join("–"),
    second: reservedFor ? nameOf(reservedFor, language) : nameAt(data, 1),
  });
}
