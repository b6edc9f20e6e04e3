import {
  extraMoves,
  GAP,
  isRanked,
  movableTiles,
  type Puzzle,
  SIDE,
  TILES,
} from "../../game/arcade/puzzle.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import type { Standings } from "./bests.ts";
import { cabinetPage, renderFigures } from "./cabinet.ts";
import source from "./puzzle.eta" with { type: "text" };
import { stopwatch } from "./stopwatch.ts";

export interface PuzzleData {
  readonly state: Puzzle;
  readonly ms: number;
  readonly isBest: boolean;
}

type Text = Texts["puzzle"];

interface Tile {
  readonly number: number;
  readonly row: number;
  readonly column: number;
  readonly movable: boolean;
}

const stage = template<{
  t: Text;
  puzzle: Puzzle;
  tiles: Tile[];
  headline: string;
  remark: string;
  spokenBoard: string;
}>(source);

export function puzzlePage(data: PuzzleData, standings: Standings, language: Language): Page {
  const page = cabinetPage("puzzle", puzzleRegions(data, language), standings, language);
  return data.state.phase === "shuffling" ? { ...page, refreshSeconds: 2 } : page;
}

export function puzzleRegions(
  { state: puzzle, ms, isBest }: PuzzleData,
  language: Language,
): { figures: string; stage: string } {
  const { puzzle: t, arcade: shared } = TEXTS[language];
  const playing = puzzle.phase === "playing";
  const unranked = puzzle.fewest > 0 && !isRanked(puzzle);
  return {
    figures: renderFigures(
      [t.moves, puzzle.moves],
      [t.fewest, puzzle.fewest || "–"],
      [shared.time, stopwatch(ms)],
    ),
    stage: stage({
      t,
      puzzle,
      tiles: tilesOf(puzzle),
      headline: headlineOf(puzzle, t),
      remark: isBest ? shared.newBest : !unranked ? "" : puzzle.hinted ? t.usedHint : t.tooEasy,
      spokenBoard: playing ? spoken(puzzle, t) : "",
    }),
  };
}

/** By number and not by place, so that a swap moves each tile and never repaints it. */
function tilesOf({ phase, board }: Puzzle): Tile[] {
  const movable = phase === "playing" ? movableTiles(board) : [];
  return TILES.map((number) => ({
    number,
    row: Math.floor(board.indexOf(number) / SIDE) + 1,
    column: board.indexOf(number) % SIDE + 1,
    movable: movable.includes(number),
  }));
}

function headlineOf(puzzle: Puzzle, t: Text): string {
  const { phase, hint, moves, fewest } = puzzle;
  if (phase !== "solved") return hint === null ? t[phase] : t.hinted({ tile: hint });
  return extraMoves(puzzle) === 0 ? t.perfect({ made: moves }) : t.solved({ made: moves, fewest });
}

function spoken({ board }: Puzzle, t: Text): string {
  return board.map((tile, place) =>
    `${tile === GAP ? t.gap : tile}${place % SIDE === SIDE - 1 ? "." : ","}`
  ).join(" ");
}
