import type { Board } from "../match/board_data.ts";
import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { meanMisses, missesAt, noiseIn, type Target, type Trial } from "../../game/bots/trial.ts";
import { formatCell } from "../../game/grid.ts";
import { fleetSize, type Rules } from "../../game/rules.ts";
import { allSunk, UNCHARTED } from "../../game/waters.ts";
import { decimal } from "../format.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import progressSource from "./progress.eta" with { type: "text" };
import scoresSource from "./scores.eta" with { type: "text" };
import targetSource from "./target.eta" with { type: "text" };

const target = template<{ heading: string; detail: string; board: string }>(targetSource);
const progress = template<{ heading: string; sunk: number; ships: number }>(progressSource);
const scores = template<{
  t: Texts["editor"];
  legend: string;
  most: number;
  rows: { name: string; mine: boolean; mean: number | undefined; figure: string }[];
}>(scoresSource);

export function renderInvitation(isExample: boolean, language: Language): string {
  const t = TEXTS[language].editor;
  const board = drawBoard({ waters: UNCHARTED, ships: [] }, language);
  return target({ heading: isExample ? t.invitation : t.welcomeBack, detail: "", board });
}

/** The board of one game, or else the first. The pupil sees the ships; the program does not. */
export function renderTarget(trial: Trial, game: string, language: Language): string {
  const t = TEXTS[language].editor;
  const index = trial.targets[Number(game)] ? Number(game) : 0;
  const shown = trial.targets[index]!;
  const { fleet, waters, last } = shown;
  const heading = trial.kind === "test"
    ? t.fleetNumber({ number: index + 1, fleets: trial.targets.length })
    : news(shown, trial.rules, language);
  return target({
    heading,
    detail: t.tally({ misses: missesAt(shown), sunk: waters.sunk.length, ships: fleet.length }),
    board: drawBoard({ waters, ships: fleet, last }, language),
  });
}

function news(target: Target, rules: Rules, language: Language): string {
  const { editor: t, game } = TEXTS[language];
  const { waters, last } = target;
  if (last === undefined) return t.beforeShots;
  if (allSunk(waters, rules)) return t.allSunk({ misses: missesAt(target) });
  return t.lastShot({ cell: formatCell(last), mark: game.marks[waters.marks[last]!] });
}

function drawBoard(board: Pick<Board, "waters" | "ships" | "last">, language: Language): string {
  const label = TEXTS[language].editor.waters;
  const slots = board.ships.length;
  return renderBoard({ ...board, id: "trial", label, slots, clickable: false }, language);
}

export function renderProgress({ targets, rules }: Trial, language: Language): string {
  return progress({
    heading: TEXTS[language].editor.testing({ fleets: targets.length }),
    sunk: targets.reduce((ships, { waters }) => ships + waters.sunk.length, 0),
    ships: targets.length * fleetSize(rules),
  });
}

/** Best first. A level that has not finished is a strong one, and waits at the top. */
export function renderScores(
  trial: Trial,
  levelMeans: Partial<Record<LevelName, number>>,
  language: Language,
): string {
  const { editor: t, game } = TEXTS[language];
  const row = (name: string, mean: number | undefined, mine: boolean) => {
    const figure = mean === undefined ? t.thinking : decimal(mean, language);
    return { name, mean, mine, figure };
  };
  const rows = [
    ...LEVEL_NAMES.toReversed().map((level) => row(game.levels[level], levelMeans[level], false)),
    row(t.yourBot, meanMisses(trial), true),
  ].sort((a, b) => (a.mean ?? 0) - (b.mean ?? 0));
  const legend = t.scoresLegend({
    fleets: trial.targets.length,
    rules: game.rules[trial.rules.name],
    noise: decimal(noiseIn(trial), language),
  });
  return scores({ t, legend, most: rows.at(-1)!.mean!, rows });
}
