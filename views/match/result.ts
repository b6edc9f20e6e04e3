import { hasRemark } from "../../game/ai/memory/remark.ts";
import { ownTally } from "../../game/melee.ts";
import { type Outcome, placeOf, type Verdict, verdictFor } from "../../game/outcome.ts";
import { hasBegun } from "../../game/position.ts";
import { noteOn } from "../../game/result.ts";
import { other, type Seat } from "../../game/seat.ts";
import { renderGains } from "../career/honours.ts";
import { nameAt, nameOf, percent, signed } from "../format.ts";
import { emblem, template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import { meleeEnding, meleeHeadline, tagsOf } from "./melee/words.ts";
import { type PageData, seatsInOrder } from "./page_data.ts";
import source from "./result.eta" with { type: "text" };
import { describeSeries } from "./series.ts";
import { faceOf, seatClasses } from "./side.ts";

const PICTURES: Record<Verdict, string> = {
  win: "victory",
  loss: "defeat",
  draw: "emblem",
  void: "emblem",
};

interface Line {
  readonly classes: string;
  readonly place: number | null;
  readonly emblem: string;
  readonly name: string;
  readonly tags: string;
  readonly values: (string | number)[];
}

const result = template<{
  t: Texts["match"];
  path: string;
  cue: string;
  picture: string;
  headline: string;
  ending: string;
  assisted: string;
  columns: string[];
  /** Empty between two, where the headline says it all. */
  placeLabel: string;
  lines: Line[];
  tournament: boolean;
  hasRemark: boolean;
  series: string;
  gains: string;
  nextLevel: string;
  rematch: string;
  call: string;
  decline: { path: string; label: string } | null;
}>(source);

export function resultHeadline(data: PageData): string {
  const t = TEXTS[data.language].match;
  const outcome = data.position.outcome!;
  const [line] = data.aftermath!.results;
  if (line?.correction) return t.headlines.void;
  if (outcome.places) return meleeHeadline(data);
  if (line?.walkover && data.seat === outcome.winner) return t.walkover;
  if ((data.seat === null || data.setup.oneScreen) && outcome.winner !== null) {
    return t.wins({ name: nameAt(data, outcome.winner) });
  }
  return t.headlines[verdictFor(data.seat ?? 0, outcome)];
}

export function renderResult(data: PageData): string {
  const { setup, position, seat, language } = data;
  const t = TEXTS[language].match;
  const outcome = position.outcome!;
  const { results, rematch, nextLevel } = data.aftermath!;
  const verdict = results[0]?.correction ? "void" : verdictFor(
    (setup.oneScreen ? null : seat) ?? outcome.winner ?? firstPlaced(outcome),
    outcome,
  );
  const lines = linesOf(data);
  return result({
    t,
    path: `/matches/${setup.code}`,
    cue: verdict,
    picture: PICTURES[verdict],
    headline: resultHeadline(data),
    ending: `${ending(data)} ${noteOnResult(data)}`.trim(),
    assisted: position.assisted ? TEXTS[language].game.assisted : "",
    columns: Object.values(t.figures).slice(0, lines[0]!.values.length),
    placeLabel: setup.melee ? TEXTS[language].melee.place : "",
    lines,
    tournament: setup.tournament !== undefined,
    hasRemark: hasRemark(data),
    series: describeSeries(data),
    gains: data.gains ? renderGains(data.viewer!, data.gains, language) : "",
    nextLevel: nextLevel ? t.nextLevel({ level: TEXTS[language].game.levels[nextLevel] }) : "",
    rematch: rematchLabel(data),
    decline: rematch?.invited
      ? { path: `/matches/${rematch.code}/decline`, label: t.decline }
      : null,
    call: rematch?.invited ? rematchCall(data) : "",
  });
}

const firstPlaced = ({ places }: Outcome): Seat => Math.max(0, places?.indexOf(1) ?? 0) as Seat;

/** In a melee, by place and then by score. */
function linesOf(data: PageData): Line[] {
  const { setup, position, language } = data;
  const { results } = data.aftermath!;
  const rated = typeof results[0]?.ratingChange === "number";
  const seats = hasBegun(position) ? seatsInOrder(data) : [0 as const];
  const lines = seats.map((seat) => {
    const { score, shots, hits } = ownTally(position, seat);
    const rating = rated ? [signed(results[seat]!.ratingChange!, language)] : [];
    return {
      classes: `${seatClasses(data, seat)}${seat === data.seat ? " own" : ""}`,
      place: results[seat]?.correction ? null : placeOf(seat, position.outcome!),
      emblem: setup.melee ? faceOf(data, seat) : setup.oneScreen ? "" : emblem(data.players[seat]),
      name: nameAt(data, seat),
      tags: tagsOf(data, seat).join(", "),
      score,
      values: [score, shots, hits, percent(hits / shots), ...rating],
    };
  });
  if (!setup.melee) return lines;
  const rank = ({ place }: Line): number => place ?? lines.length + 1;
  return lines.sort((a, b) => rank(a) - rank(b) || b.score - a.score);
}

function rematchCall(data: PageData): string {
  const { melee, frame } = TEXTS[data.language];
  if (data.setup.melee) return melee.rematchCall;
  return frame.calls.rematch({ opponent: nameAt(data, other(data.seat!)) });
}

function ending(data: PageData): string {
  const t = TEXTS[data.language].match;
  const { reason, winner, places } = data.position.outcome!;
  if (places) return meleeEnding(data);
  if (data.setup.melee) return t.endings[reason === "host" ? reason : "abandoned"];
  if (winner === null && reason === "no-show") return t.nobodyCame;
  return say(t.endings[reason], {
    loser: winner === null ? "" : nameAt(data, other(winner)),
    invitee: data.reservedFor ? nameOf(data.reservedFor, data.language) : "",
  });
}

function noteOnResult({ aftermath, language }: PageData): string {
  const { notes } = TEXTS[language].match;
  const { results } = aftermath!;
  const note = results[0] && noteOn(results[0]);
  if (note) return note === "walkover" && results[0]!.round ? "" : notes[note];
  return results.some(({ reason, shots }) => reason === "bell" && shots === 0) ? notes.noShot : "";
}

function rematchLabel(data: PageData): string {
  const { match: t, melee } = TEXTS[data.language];
  const { rematch } = data.aftermath!;
  if (!rematch) return data.seat !== null && hasBegun(data.position) ? t.rematch : "";
  if (!rematch.toAccept) return t.toRematch;
  if (data.setup.melee) return data.seat === null ? melee.askForSeat : melee.joinRematch;
  return t.acceptRematch({ name: nameAt(data, other(data.seat!)) });
}
