import { hasRemark } from "../../game/ai/memory/remark.ts";
import { type Verdict, verdictFor } from "../../game/outcome.ts";
import { tallyOf } from "../../game/position.ts";
import { noteOn } from "../../game/result.ts";
import { other } from "../../game/seat.ts";
import { renderGains } from "../career/honours.ts";
import { nameAt, nameOf, percent, signed } from "../format.ts";
import { emblem, template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import { type PageData, seatsInOrder } from "./page_data.ts";
import source from "./result.eta" with { type: "text" };
import { describeSeries } from "./series.ts";

const PICTURES: Record<Verdict, string> = {
  win: "victory",
  loss: "defeat",
  draw: "emblem",
  void: "emblem",
};

const result = template<{
  t: Texts["match"];
  path: string;
  cue: string;
  picture: string;
  headline: string;
  ending: string;
  assisted: string;
  columns: string[];
  lines: { emblem: string; name: string; values: (string | number)[] }[];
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
  const verdict = results[0]?.correction
    ? "void"
    : verdictFor((setup.oneScreen ? null : seat) ?? outcome.winner ?? 0, outcome);
  const rated = typeof results[0]?.ratingChange === "number";

  const lines = seatsInOrder(data).filter((side) => data.players[side]).map((side) => {
    const { score, shots, hits } = tallyOf(position, side);
    const rating = rated ? [signed(results[side]!.ratingChange!, language)] : [];
    return {
      emblem: setup.oneScreen ? "" : emblem(data.players[side]),
      name: nameAt(data, side),
      values: [score, shots, hits, percent(hits / shots), ...rating],
    };
  });
  return result({
    t,
    path: `/matches/${setup.code}`,
    cue: verdict,
    picture: PICTURES[verdict],
    headline: resultHeadline(data),
    ending: `${ending(data)} ${noteOnResult(data)}`.trim(),
    assisted: position.assisted ? TEXTS[language].game.assisted : "",
    columns: Object.values(t.figures).slice(0, lines[0]!.values.length),
    lines,
    tournament: setup.tournament !== undefined,
    hasRemark: hasRemark(data),
    series: describeSeries(data),
    gains: data.gains ? renderGains(data.viewer!, data.gains, language) : "",
    nextLevel: nextLevel ? t.nextLevel({ level: TEXTS[language].game.levels[nextLevel] }) : "",
    rematch: rematchLabel(data),
    decline: rematch?.toAccept
      ? { path: `/matches/${rematch.code}/decline`, label: t.decline }
      : null,
    call: rematch?.toAccept
      ? TEXTS[language].frame.calls.rematch({ opponent: nameAt(data, other(seat!)) })
      : "",
  });
}

function ending(data: PageData): string {
  const t = TEXTS[data.language].match;
  const { reason, winner } = data.position.outcome!;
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
  const t = TEXTS[data.language].match;
  const { rematch } = data.aftermath!;
  if (data.seat === null || !data.players[1]) return "";
  if (!rematch) return t.rematch;
  return rematch.toAccept ? t.acceptRematch({ name: nameAt(data, other(data.seat)) }) : t.toRematch;
}
