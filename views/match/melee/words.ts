// What is said of a melee: who did what to whom, and how it ended.
import { shipAt } from "../../../game/fleet.ts";
import { teamOf, teamScore } from "../../../game/melee.ts";
import { placeOf } from "../../../game/outcome.ts";
import type { Play } from "../../../game/plays/play.ts";
import { POINTS_PER_CELL, SURVIVOR_BONUS } from "../../../game/rules.ts";
import { type Seat, seatsOf } from "../../../game/seat.ts";
import type { LiveView } from "../../../game/live_view.ts";
import { nameAt, shortNameAt } from "../../format.ts";
import type { Language } from "../../language.ts";
import { TEXTS } from "../../texts.ts";
import { listCells } from "../news.ts";

type Told = LiveView & { readonly language: Language };

export function explainMelee(language: Language): string {
  return TEXTS[language].melee.inShort({ hit: POINTS_PER_CELL, bonus: SURVIVOR_BONUS });
}

export function teamName(team: 0 | 1, language: Language): string {
  const t = TEXTS[language].melee;
  return t.team({ team: t.teams[team] });
}

export function deedOf({ shots }: Play): "hit" | "miss" | "sonar" {
  if (shots.length === 0) return "sonar";
  return shots.some(({ result }) => result !== "miss") ? "hit" : "miss";
}

export function targetName(data: Told, { target }: Play): string {
  return target === data.seat ? TEXTS[data.language].melee.you : shortNameAt(data, target);
}

/** A turn in words, then or at any time since. */
export function tellMeleePlay(data: Told, play: Play): string {
  const { setup: { rules }, position, seat, language } = data;
  const { melee: t, match, game: { ships } } = TEXTS[language];
  const { order, shots, target, heard } = play;
  const { waters, afloat } = position.sides[target];
  const hits = shots.filter(({ result }) => result !== "miss").map(({ cell }) => cell);
  const aimedAt = order.type === "volley" ? order.cells : [order.cell];
  const sunk = shots.filter(({ result }) => result === "sunk")
    .map(({ cell }) => shipAt(waters.sunk, cell)!);
  return [
    t.news[deedOf(play)]({
      name: play.seat === seat ? match.you : shortNameAt(data, play.seat),
      target: targetName(data, play),
      cells: listCells(hits.length > 0 ? hits : aimedAt, rules),
    }),
    ...heard === undefined ? [] : [match.heard({ count: heard })],
    ...sunk.map(({ kind }) => match.sank({ ship: ships[kind] })),
    ...!afloat && sunk.includes(waters.sunk.at(-1)!) ? [t.fleetGone] : [],
  ].join(" ");
}

/** For a melee that has a result. */
export function meleeHeadline(data: Told): string {
  const { position: { outcome, melee }, seat, language } = data;
  const { melee: t, match } = TEXTS[language];
  const { winner } = outcome!;
  const place = seat === null ? null : placeOf(seat, outcome!);
  if (place === 1 && winner !== null) return match.headlines.win;
  if (place !== null && place > 1 && !melee!.teams) return t.placed({ place });
  if (winner === null) return t.shared;
  return match.wins({
    name: melee!.teams ? teamName(teamOf(winner), language) : shortNameAt(data, winner),
  });
}

/** For a melee that has a result. */
export function meleeEnding(data: Told): string {
  const { position, language } = data;
  const t = TEXTS[language].melee;
  const { reason } = position.outcome!;
  const { teams } = position.melee!;
  const survivor = seatsOf(position).find((seat) => position.sides[seat].afloat)!;
  const name = teams ? teamName(teamOf(survivor), language) : nameAt(data, survivor);
  const how = reason === "sunk"
    ? t.lastAfloat({ name, bonus: SURVIVOR_BONUS })
    : t[reason === "bell" ? "bell" : "deserted"];
  if (!teams) return how;
  const scores = t.teamScores({
    first: t.teams[0],
    firstScore: teamScore(position, 0),
    second: t.teams[1],
    secondScore: teamScore(position, 1),
  });
  return `${scores} ${how}`;
}

/** What stands beside a captain's name. */
export function tagsOf({ position: { melee }, language }: Told, seat: Seat): string[] {
  const t = TEXTS[language].melee;
  return [
    ...melee?.teams ? [t.teams[teamOf(seat)]] : [],
    ...melee?.leavers.some((leaver) => leaver.seat === seat) ? [t.hasLeft] : [],
  ];
}
