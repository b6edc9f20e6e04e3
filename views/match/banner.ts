import { formatCell } from "../../game/grid.ts";
import { shipAt } from "../../game/fleet.ts";
import { other } from "../../game/seat.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { matchText } from "../text/match.ts";
import source from "./banner.eta" with { type: "text" };
import { type MatchScene, nameAt } from "./scene.ts";

/** What the banner says. The cue picks its colour and its sound. */
export interface Words {
  readonly cue: "turn" | "wait" | "place";
  readonly headline: string;
  readonly news: string;
}

const banner = template<
  Words & { version: number; clock: MatchScene["clock"]; timeLeft: string; armed: boolean }
>(source);

export function renderBanner(scene: MatchScene, { cue, headline, news }: Words): string {
  const { position: { version, phase }, clock, language, seat } = scene;
  const armed = phase === "battle" && seat !== null;
  const { timeLeft } = matchText[language];
  return banner({ cue, headline, news, version, clock, timeLeft, armed });
}

export function battleWords(scene: MatchScene): Words {
  const t = matchText[scene.language];
  const turn = scene.position.turn!;
  const mine = turn === scene.seat;
  return {
    cue: mine ? "turn" : "wait",
    headline: mine ? t.yourTurn : t.turnOf(nameAt(scene, turn)),
    news: battleNews(scene),
  };
}

function battleNews(scene: MatchScene): string {
  const t = matchText[scene.language];
  const { shots, sides, turn, turnBegan, clockBegan } = scene.position;
  if (sides[other(turn!)].expiriesInARow > 0 && turnBegan === clockBegan) return t.ranOut;
  const shot = shots.at(-1);
  if (!shot) return turn === scene.seat ? t.firstShot : t.battleBegins;

  const shooter = shot.seat === scene.seat ? t.you : nameAt(scene, shot.seat);
  const wreck = shipAt(sides[other(shot.seat)].waters.sunk, shot.cell);
  const result = shot.result === "sunk"
    ? t.sank(gameText[scene.language].ships[wreck!.kind])
    : t.results[shot.result];
  return `${t.fired(shooter, formatCell(shot.cell))} ${result}`;
}
