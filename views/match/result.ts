import { type Verdict, verdictFor } from "../../game/outcome.ts";
import { tallyOf } from "../../game/position.ts";
import { other } from "../../game/seat.ts";
import { percent, signed } from "../format.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { matchText } from "../text/match.ts";
import source from "./result.eta" with { type: "text" };
import { nameAt, type PageData, seatsInOrder } from "./page_data.ts";

const PICTURES: Record<Verdict, string> = {
  win: "victory",
  loss: "defeat",
  draw: "emblem",
  void: "emblem",
};

const result = template<{
  t: typeof matchText.en;
  path: string;
  version: number;
  cue: string;
  picture: string;
  headline: string;
  ending: string;
  assisted: string;
  columns: string[];
  lines: { name: string; values: (string | number)[] }[];
  tournament: boolean;
  rematch: string;
}>(source);

export function resultHeadline(data: PageData): string {
  const t = matchText[data.language];
  const outcome = data.position.outcome!;
  if (data.seat === null && outcome.winner !== null) return t.wins(nameAt(data, outcome.winner));
  return t.headlines[verdictFor(data.seat ?? 0, outcome)];
}

export function renderResult(data: PageData): string {
  const { setup, position, seat, language } = data;
  const t = matchText[language];
  const outcome = position.outcome!;
  const verdict = verdictFor(seat ?? outcome.winner ?? 0, outcome);
  const { ratingChanges } = data.aftermath!;
  const rated = typeof ratingChanges[0] === "number";

  const lines = seatsInOrder(data).filter((side) => data.players[side]).map((side) => {
    const { score, shots, hits } = tallyOf(position, side);
    const rating = rated ? [signed(ratingChanges[side]!, language)] : [];
    return {
      name: nameAt(data, side),
      values: [score, shots, hits, percent(hits / shots), ...rating],
    };
  });
  const loser = outcome.winner === null ? "" : nameAt(data, other(outcome.winner));
  return result({
    t,
    path: `/matches/${setup.code}`,
    version: position.version,
    cue: verdict,
    picture: PICTURES[verdict],
    headline: resultHeadline(data),
    ending: t.endings[outcome.reason](loser),
    assisted: position.assisted ? gameText[language].assisted : "",
    columns: Object.values(t.figures).slice(0, lines[0]!.values.length),
    lines,
    tournament: setup.tournament !== undefined,
    rematch: rematchLabel(data),
  });
}

function rematchLabel(data: PageData): string {
  const t = matchText[data.language];
  const { rematch } = data.aftermath!;
  if (data.seat === null || !data.players[1]) return "";
  if (!rematch) return t.rematch;
  return rematch.toAccept ? t.acceptRematch(nameAt(data, other(data.seat))) : t.toRematch;
}
