import { formatCell } from "../../game/grid.ts";
import { shipAt } from "../../game/fleet.ts";
import { other } from "../../game/seat.ts";
import { template } from "../template.ts";
import { TEXTS } from "../texts.ts";
import source from "./banner.eta" with { type: "text" };
import { nameAt, type PageData } from "./page_data.ts";

/** What the banner says. The cue picks its colour and its sound. */
export interface Words {
  readonly cue: "turn" | "wait" | "place";
  readonly headline: string;
  readonly news: string;
}

const banner = template<
  Words & { version: number; clock: PageData["clock"]; timeLeft: string; armed: boolean }
>(source);

export function renderBanner(data: PageData, { cue, headline, news }: Words): string {
  const { position: { version, phase }, clock, language, seat } = data;
  const armed = phase === "battle" && seat !== null;
  const { timeLeft } = TEXTS[language].match;
  return banner({ cue, headline, news, version, clock, timeLeft, armed });
}

export function battleWords(data: PageData): Words {
  const t = TEXTS[data.language].match;
  const turn = data.position.turn!;
  const mine = turn === data.seat;
  return {
    cue: mine ? "turn" : "wait",
    headline: mine ? t.yourTurn : t.turnOf({ name: nameAt(data, turn) }),
    news: battleNews(data),
  };
}

function battleNews(data: PageData): string {
  const t = TEXTS[data.language].match;
  const { shots, sides, turn, turnBegan, clockBegan } = data.position;
  if (sides[other(turn!)].expiriesInARow > 0 && turnBegan === clockBegan) return t.ranOut;
  const shot = shots.at(-1);
  if (!shot) return turn === data.seat ? t.firstShot : t.battleBegins;

  const shooter = shot.seat === data.seat ? t.you : nameAt(data, shot.seat);
  const wreck = shipAt(sides[other(shot.seat)].waters.sunk, shot.cell);
  const result = shot.result === "sunk"
    ? t.sank({ ship: TEXTS[data.language].game.ships[wreck!.kind] })
    : t.results[shot.result];
  return `${t.fired({ name: shooter, cell: formatCell(shot.cell) })} ${result}`;
}
