import { type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { other } from "../../game/seat.ts";
import type { Services } from "../runtime/services.ts";
import type { Referee } from "./referee.ts";
import type { Players } from "../people/players.ts";
import type { LiveMatch } from "./live_match.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import type { Cancel } from "../runtime/time.ts";

const RETRY_MS = 1000;

/** Takes the computer's turns, through the same referee as everyone else. */
export class Computer {
  readonly #pending = new Map<LiveMatch, Cancel>();

  constructor(
    private readonly services: Services,
    private readonly referee: Referee,
    private readonly players: Players,
    private readonly workQueue: WorkQueue,
    /** The pause that lets a person follow the shots. Bots need none. */
    private readonly delayMs: number,
  ) {
    referee.follow((table) => this.#plan(table, facesBot(table) ? 0 : this.delayMs));
  }

  stop(): void {
    for (const cancel of this.#pending.values()) cancel();
  }

  #plan(table: LiveMatch, delayMs: number): void {
    if (table.match.due()?.type !== "computer" || this.#pending.has(table)) return;
    const think = (): void => {
      this.workQueue.run(facesBot(table) ? "patient" : "urgent", () => this.#fire(table))
        .catch((error) => {
          this.services.report(error);
          this.#plan(table, RETRY_MS);
        });
    };
    this.#pending.set(table, delayMs > 0 ? this.services.time.after(delayMs, think) : () => {});
    if (delayMs === 0) think();
  }

  #fire(table: LiveMatch): void {
    this.#pending.delete(table);
    const due = table.match.due();
    if (due?.type !== "computer") return;
    const { setup, position: { sides } } = table.match;
    const level = LEVELS[this.players.get(sides[due.seat].player!.id).name as LevelName];
    const cell = level.aim(sides[other(due.seat)].waters, setup.rules, this.services.random);
    const refusal = this.referee.submit(table, { type: "shot", seat: due.seat, cell });
    if (refusal) throw new Error(`The computer's shot in ${table.code} was ${refusal.code}`);
  }
}

function facesBot(table: LiveMatch): boolean {
  return table.match.setup.creator.kind === "bot";
}
