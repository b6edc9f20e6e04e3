import { type LevelName, LEVELS } from "../game/ai/levels.ts";
import { other } from "../game/seat.ts";
import type { Basics } from "./basics.ts";
import type { Referee } from "./referee.ts";
import type { Roster } from "./roster.ts";
import type { Table } from "./table.ts";
import type { Thinker } from "./thinker.ts";
import type { Cancel } from "./time.ts";

const RETRY_MS = 1000;

/** Takes the computer's turns, through the same referee as everyone else. */
export class Computer {
  readonly #pending = new Map<Table, Cancel>();

  constructor(
    private readonly basics: Basics,
    private readonly referee: Referee,
    private readonly roster: Roster,
    private readonly thinker: Thinker,
    /** The pause that lets a person follow the shots. Bots need none. */
    private readonly delayMs: number,
  ) {
    referee.follow((table) => this.#plan(table, facesBot(table) ? 0 : this.delayMs));
  }

  stop(): void {
    for (const cancel of this.#pending.values()) cancel();
  }

  #plan(table: Table, delayMs: number): void {
    if (table.match.due()?.type !== "computer" || this.#pending.has(table)) return;
    const think = (): void => {
      this.thinker.run(facesBot(table) ? "patient" : "urgent", () => this.#fire(table))
        .catch((error) => {
          this.basics.report(error);
          this.#plan(table, RETRY_MS);
        });
    };
    this.#pending.set(table, delayMs > 0 ? this.basics.time.after(delayMs, think) : () => {});
    if (delayMs === 0) think();
  }

  #fire(table: Table): void {
    this.#pending.delete(table);
    const due = table.match.due();
    if (due?.type !== "computer") return;
    const { setup, position: { sides } } = table.match;
    const level = LEVELS[this.roster.get(sides[due.seat].player!.id).name as LevelName];
    const cell = level.aim(sides[other(due.seat)].waters, setup.rules, this.basics.random);
    const refusal = this.referee.submit(table, { type: "shot", seat: due.seat, cell });
    if (refusal) throw new Error(`The computer's shot in ${table.code} was ${refusal.code}`);
  }
}

function facesBot(table: Table): boolean {
  return table.match.setup.creator.kind === "bot";
}
