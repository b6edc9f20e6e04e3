import { type Verdict, verdictFor } from "../../game/outcome.ts";
import { tallyOf } from "../../game/position.ts";
import { other } from "../../game/seat.ts";
import { percent, signed } from "../format.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { matchText } from "../text/match.ts";
import source from "./result.eta" with { type: "text" };
import { type MatchScene, nameAt, seatsInOrder } from "./scene.ts";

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

export function resultHeadline(scene: MatchScene): string {
  const t = matchText[scene.language];
  const outcome = scene.position.outcome!;
  if (scene.seat === null && outcome.winner !== null) return t.wins(nameAt(scene, outcome.winner));
  return t.headlines[verdictFor(scene.seat ?? 0, outcome)];
}

export function renderResult(scene: MatchScene): string {
  const { setup, position, seat, language } = scene;
  const t = matchText[language];
  const outcome = position.outcome!;
  const verdict = verdictFor(seat ?? outcome.winner ?? 0, outcome);
  const { ratingChanges } = scene.aftermath!;
  const rated = typeof ratingChanges[0] === "number";

  const lines = seatsInOrder(scene).filter((side) => scene.players[side]).map((side) => {
    const { score, shots, hits } = tallyOf(position, side);
    const rating = rated ? [signed(ratingChanges[side]!, language)] : [];
    return {
      name: nameAt(scene, side),
      values: [score, shots, hits, percent(hits / shots), ...rating],
    };
  });
  const loser = outcome.winner === null ? "" : nameAt(scene, other(outcome.winner));
  return result({
    t,
    path: `/matches/${setup.code}`,
    version: position.version,
    cue: verdict,
    picture: PICTURES[verdict],
    headline: resultHeadline(scene),
    ending: t.endings[outcome.reason](loser),
    assisted: position.assisted ? gameText[language].assisted : "",
    columns: Object.values(t.figures).slice(0, lines[0]!.values.length),
    lines,
    tournament: setup.tournament !== undefined,
    rematch: rematchLabel(scene),
  });
}

function rematchLabel(scene: MatchScene): string {
  const t = matchText[scene.language];
  const { rematch } = scene.aftermath!;
  if (scene.seat === null || !scene.players[1]) return "";
  if (!rematch) return t.rematch;
  return rematch.toAccept ? t.acceptRematch(nameAt(scene, other(scene.seat))) : t.toRematch;
}
