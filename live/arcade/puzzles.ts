import {
  type Board,
  deal,
  type Direction,
  extraMoves,
  isRanked,
  type Puzzle,
  shuffle,
  slide,
  stop,
  tileGoing,
  withHint,
} from "../../game/arcade/puzzle.ts";
import { Solver } from "../../game/arcade/solver.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Services } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import type { Save, Saves } from "./saves.ts";

/** How long a shuffle shows each deal, at least. */
const DEAL_MS = 400;

/** A tile is named by its number or by the way that it would go. */
export type PuzzleMove = "shuffle" | "stop" | "hint" | Direction | number;

export class Puzzles {
  /** What each shuffle showed last. Only the deal that it is stopped on is worth saving. */
  readonly #deals = new Map<PlayerId, { board: Board; at: number }>();
  #solver: Promise<Solver> | undefined;

  constructor(
    private readonly services: Services,
    private readonly saves: Saves<Puzzle>,
    private readonly workQueue: WorkQueue,
  ) {
    services.hub.on(["reconnect"], () => this.#deals.clear());
  }

  /** A shuffle deals anew as it is watched, so one that is left running costs nothing. */
  look(player: PlayerId): Save<Puzzle> {
    const save = this.saves.read(player);
    if (save.state.phase !== "shuffling") return save;
    const now = this.services.time.monotonic();
    let shown = this.#deals.get(player) ?? { board: save.state.board, at: now };
    if (now - shown.at >= DEAL_MS) shown = { board: deal(this.services.random), at: now };
    this.#deals.set(player, shown);
    return { ...save, state: { ...save.state, board: shown.board } };
  }

  /** Built on first use, which a page that opens can bring forward. */
  solver(): Promise<Solver> {
    return this.#solver ??= this.workQueue.finish(Solver.build());
  }

  /** Any waiting comes first, so that nothing can happen between reading and saving. */
  async prepare(player: PlayerId, move: PuzzleMove): Promise<() => undefined> {
    const rule = await this.#ruleFor(move);
    return () => void this.#play(player, rule);
  }

  #play(player: PlayerId, rule: (puzzle: Puzzle) => Puzzle): void {
    const { state } = this.saves.read(player);
    const before = { ...state, board: this.#deals.get(player)?.board ?? state.board };
    const after = rule(before);
    if (after === before) return;
    const solved = after.phase === "solved";
    this.services.commit((change) => {
      this.saves.write(player, {
        state: after,
        stopwatch: after.phase === "shuffling" ? "reset" : solved ? "stopped" : "running",
        figure: solved && isRanked(after) ? extraMoves(after) : undefined,
      });
      change.remember(() => this.#deals.delete(player));
    });
  }

  async #ruleFor(move: PuzzleMove): Promise<(puzzle: Puzzle) => Puzzle> {
    if (move === "shuffle") return () => shuffle(this.services.random);
    if (typeof move === "number") return (puzzle) => slide(puzzle, move);
    if (move !== "stop" && move !== "hint") {
      return (puzzle) => slide(puzzle, tileGoing(puzzle.board, move));
    }
    const solver = await this.solver();
    if (move === "stop") return (puzzle) => stop(puzzle, solver.fewestMoves(puzzle.board));
    return (puzzle) => withHint(puzzle, solver.bestTile(puzzle.board));
  }
}
