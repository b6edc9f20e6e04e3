import type { Player } from "../../game/player.ts";
import type { Rules } from "../../game/rules.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./challenge.eta" with { type: "text" };
import type { Page } from "./layout.ts";
import presentSource from "./present.eta" with { type: "text" };
import { ownFields, termsFields } from "./terms.ts";

/** A class and its bots. Any other name can be typed. */
const MOST_LISTED = 80;

export interface ChallengeData {
  readonly present: readonly Player[];
  readonly chosen: Rules;
  /** A name that was refused, to be put back in the box. */
  readonly typed: string;
}

const challenge = template<
  { t: Texts["lobby"]; typed: string; present: string; termsFields: string; ownFields: string }
>(source);
const present = template<{ players: { player: Player; label: string }[]; note: string }>(
  presentSource,
);

export function challengePage(data: ChallengeData, language: Language): Page {
  const t = TEXTS[language].lobby;
  const body = challenge({
    t,
    typed: data.typed,
    ...presentRegion(data.present, language),
    termsFields: termsFields({ chosen: data.chosen, plain: true }, language),
    ownFields: ownFields(language),
  });
  return { kind: "challenge", title: t.challenge, body, live: "/challenges/socket" };
}

export function presentRegion(all: readonly Player[], language: Language): { present: string } {
  const t = TEXTS[language].lobby;
  const players = all.toSorted((a, b) => a.name.localeCompare(b.name)).slice(0, MOST_LISTED)
    .map((player) => ({ player, label: nameOf(player, language) }));
  const more = all.length > MOST_LISTED ? t.more({ count: all.length - MOST_LISTED }) : "";
  return { present: present({ players, note: all.length === 0 ? t.nobodyPresent : more }) };
}
