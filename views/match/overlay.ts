import type { Board } from "./board_data.ts";
import { type Cell, columnOf, rowOf } from "../../game/grid.ts";
import type { Play } from "../../game/plays/play.ts";
import type { ShotResult } from "../../game/waters.ts";
import { template } from "../template.ts";
import source from "./overlay.eta" with { type: "text" };

const LOUDEST_FIRST: readonly ShotResult[] = ["sunk", "hit", "miss"];

const overlay = template<{
  id: string;
  kind: string;
  /** Kind, loudest result and number: it changes with each new play, which sets off its effects. */
  play: string;
  armed: string;
  missiles: string[];
  sounding: { place: string; count: number } | null;
}>(source);

/** The latest turn, if it was a volley or a weapon. */
export function specialPlay({ last }: Board): Play | undefined {
  return typeof last === "object" && last.order.type !== "shot" ? last : undefined;
}

/** What lies over a board: the latest volley or weapon on its way, and what a sonar heard. */
export function renderOverlay(board: Board): string {
  const { id, aim, waters: { sounding } } = board;
  const play = specialPlay(board);
  const kind = play?.order.type === "weapon" ? play.order.weapon : play?.order.type ?? "";
  const loudest = LOUDEST_FIRST.find((result) =>
    play?.shots.some((shot) => shot.result === result)
  );
  return overlay({
    id,
    kind,
    play: play ? `${kind} ${loudest ?? "none"} ${play.first}` : "",
    armed: aim?.armed ?? "",
    missiles: play ? impactsOf(play).map(placeOf) : [],
    sounding: sounding ? { place: placeOf(sounding.cell), count: sounding.count } : null,
  });
}

/** Where each missile ends its flight. */
function impactsOf({ order, shots }: Play): Cell[] {
  const cells = shots.map(({ cell }) => cell);
  if (order.type !== "weapon") return cells;
  return order.weapon === "torpedo" ? cells.slice(-1) : [order.cell];
}

function placeOf(cell: Cell): string {
  return `x${columnOf(cell)} y${rowOf(cell)}`;
}
