import { describeTerms, explainRules, nameAt, nameOf } from "../format.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { PageData } from "./page_data.ts";
import { describeSeries } from "./series.ts";
import source from "./waiting.eta" with { type: "text" };

const waiting = template<{
  t: Texts["match"];
  path: string;
  seated: boolean;
  headline: string;
  terms: string;
  rule: string;
  series: string;
  code: string;
  share: string;
  link: string;
  reserved: boolean;
  mayJoin: boolean;
}>(source);

/** Anyone may join but the offer's maker, unless the seat is kept for someone. */
function mayJoin({ seat, reservedFor, viewer }: PageData): boolean {
  return seat === null && (reservedFor?.id ?? viewer) === viewer;
}

export function waitingHeadline(data: PageData): string {
  const { setup, seat, reservedFor, language } = data;
  const t = TEXTS[language].match;
  if (seat === null) {
    if (!mayJoin(data)) return t.reserved;
    const name = nameAt(data, 0);
    return setup.challenged === undefined ? t.invites({ name }) : t.challenges({ name });
  }
  if (!reservedFor) return t.waiting;
  const name = nameOf(reservedFor, language);
  return setup.rematch ? t.waitingForRematch({ name }) : t.waitingForAnswer({ name });
}

export function renderWaiting(data: PageData): string {
  const { setup, language } = data;
  const t = TEXTS[language].match;
  const path = `/matches/${setup.code}`;
  return waiting({
    t,
    path,
    seated: data.seat !== null,
    headline: waitingHeadline(data),
    terms: describeTerms(setup, language),
    rule: explainRules(setup.rules, language),
    series: describeSeries(data),
    code: setup.code,
    share: setup.private ? t.sharePrivately : t.shareCode,
    link: data.origin + path,
    reserved: data.reservedFor !== undefined,
    mayJoin: mayJoin(data),
  });
}
