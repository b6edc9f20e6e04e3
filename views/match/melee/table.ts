// A melee before its battle: the seats filling, inviting someone, and who has placed their ships.
import { LEVEL_NAMES } from "../../../game/ai/levels.ts";
import { FEWEST_IN_MELEE } from "../../../game/melee.ts";
import type { Player } from "../../../game/player.ts";
import { playersOf } from "../../../game/position.ts";
import { MOST_SEATS, seatsOf } from "../../../game/seat.ts";
import { inviteesOf, seatFor } from "../../../game/seating.ts";
import { describeTerms, nameAt, nameOf, shortNameAt } from "../../format.ts";
import type { Language } from "../../language.ts";
import { portrait } from "../../rivals/portrait.ts";
import { presentRegion } from "../../site/challenge.ts";
import type { Page } from "../../site/layout.ts";
import { ownFields, termsFields } from "../../site/terms.ts";
import { emblem, template } from "../../template.ts";
import { TEXTS, type Texts } from "../../texts.ts";
import type { PageData } from "../page_data.ts";
import { faceOf, seatClasses } from "../side.ts";
import inviteSource from "./invite.eta" with { type: "text" };
import rosterSource from "./roster.eta" with { type: "text" };
import source from "./table.eta" with { type: "text" };
import { explainMelee, tagsOf } from "./words.ts";

const roster = template<{
  label: string;
  seats: { classes: string; face: string; name: string; notes: string[] }[];
}>(rosterSource);

const table = template<{
  t: Texts["melee"];
  match: Texts["match"];
  path: string;
  role: Role;
  headline: string;
  terms: string;
  rule: string;
  roster: string;
  code: string;
  share: string;
  link: string;
  levels: { name: string; label: string; face: string }[];
  seated: number;
  missing: number;
  /** The terms can be changed until someone else has a stake in them. */
  changing: { seats: number; choices: number[]; teams: boolean; fields: string } | null;
}>(source);

const invite = template<
  { t: Texts["melee"]; lobby: Texts["lobby"]; path: string; present: string }
>(inviteSource);

type Role = "creator" | "seated" | "invited" | "welcome" | "shut-out";

function roleOf({ setup, position, seat, viewer }: PageData): Role {
  if (seat !== null) return seat === 0 ? "creator" : "seated";
  if (viewer === null) return "shut-out";
  if (inviteesOf(setup, position).includes(viewer)) return "invited";
  const free = seatFor(setup, position, { id: viewer, kind: "person" });
  return free === undefined ? "shut-out" : "welcome";
}

export function tableHeadline(data: PageData): string {
  const t = TEXTS[data.language].melee;
  const name = shortNameAt(data, 0);
  return {
    creator: t.gathering,
    seated: t.waitingToBegin({ name }),
    invited: TEXTS[data.language].frame.calls.melee({ opponent: name }),
    welcome: t.invites({ name }),
    "shut-out": t.full,
  }[roleOf(data)];
}

export function renderTable(data: PageData): string {
  const { setup, position, language } = data;
  const { melee: t, match, game: g } = TEXTS[language];
  const path = `/matches/${setup.code}`;
  const seated = playersOf(position).length;
  const { teams } = position.melee!;
  const enough = Math.max(FEWEST_IN_MELEE, seated);
  const isAlone = seated === 1 && inviteesOf(setup, position).length === 0;
  return table({
    t,
    match,
    path,
    role: roleOf(data),
    headline: tableHeadline(data),
    terms: describeTerms(setup, language),
    rule: explainMelee(language),
    roster: renderRoster(data),
    code: setup.code,
    share: setup.private ? match.sharePrivately : match.shareCode,
    link: data.origin + path,
    levels: LEVEL_NAMES.map((name) => ({ name, label: g.levels[name], face: portrait(name) })),
    seated,
    missing: enough + (teams ? enough % 2 : 0) - seated,
    changing: !isAlone ? null : {
      seats: position.sides.length,
      choices: Array.from(
        { length: MOST_SEATS - FEWEST_IN_MELEE + 1 },
        (_, more) => FEWEST_IN_MELEE + more,
      ),
      teams,
      fields: termsFields({ terms: setup }, language) + ownFields(language, setup.private),
    },
  });
}

/** Who sits where, and while ships are placed, who is ready. */
export function renderRoster(data: PageData): string {
  const { position, keptFor, language } = data;
  const { melee: t, match } = TEXTS[language];
  const seats = seatsOf(position).map((seat) => {
    const { player, ready } = position.sides[seat];
    const [classes, notes, guest] = [seatClasses(data, seat), tagsOf(data, seat), keptFor?.[seat]];
    if (!player) {
      return {
        classes: `${classes} free`,
        face: emblem(guest ?? null),
        name: guest ? nameOf(guest, language) : t.freeSeat,
        notes: guest ? [...notes, t.invited] : notes,
      };
    }
    const placing = position.phase === "placing";
    return {
      classes: placing && ready ? `${classes} ready` : classes,
      face: faceOf(data, seat),
      name: nameAt(data, seat),
      notes: placing ? [...notes, ready ? match.isReady : match.isPlacing] : notes,
    };
  });
  return roster({ label: t.seats, seats });
}

export function invitePage(code: string, present: readonly Player[], language: Language): Page {
  const { melee: t, lobby } = TEXTS[language];
  const body = invite({ t, lobby, path: `/matches/${code}`, ...presentRegion(present, language) });
  return { kind: "challenge", title: t.invite, body, live: "/challenges/socket" };
}
