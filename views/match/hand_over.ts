import type { Seat } from "../../game/seat.ts";
import { shortNameAt } from "../format.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import { battleNews } from "./banner.ts";
import source from "./hand_over.eta" with { type: "text" };
import type { PageData } from "./page_data.ts";

const handOver = template<{ path: string; headline: string; news: string; takeOver: string }>(
  source,
);

export function handOverHeadline(data: PageData, next: Seat): string {
  return TEXTS[data.language].match.handOver({ name: shortNameAt(data, next) });
}

/** Stands in for the banner while two at one screen change places. */
export function renderHandOver(data: PageData, next: Seat): string {
  const t = TEXTS[data.language].match;
  return handOver({
    path: `/matches/${data.setup.code}`,
    headline: handOverHeadline(data, next),
    news: data.position.shots.length > 0 || data.position.specials.length > 0
      ? battleNews(data)
      : t.lookAway({ name: shortNameAt(data, data.position.atScreen) }),
    takeOver: t.takeOver({ name: shortNameAt(data, next) }),
  });
}
