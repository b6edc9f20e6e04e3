import { type Level, type LevelName, LEVELS } from "../../game/ai/levels.ts";
import { chooseTurn } from "../../game/ai/turn.ts";
import { hasLeft, playersOf } from "../../game/position.ts";
import { other, type Seat } from "../../game/seat.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Matches } from "./matches.ts";
import type { Memories } from "./memories.ts";
import type { Registry } from "./registry.ts";

const RETRY_MS = 1000;

/** Takes the computer's turns, by the same path as everyone else. */
export class Computer {
  readonly #pending = new Map<LiveMatch, Cancel>();
  readonly #levels = new WeakMap<LiveMatch, Level>();

  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly players: Players,
    private readonly memories: Memories,
    private readonly workQueue: WorkQueue,
    /** The pause that lets a person follow the shots. Bots need none. */
    private readonly delayMs: number,
  ) {
    registry.follow((live) => this.#plan(live, facesBot(live) ? 0 : this.delayMs));
  }

  stop(): void {
    for (const cancel of this.#pending.values()) cancel();
  }

  #plan(live: LiveMatch, delayMs: number): void {
    if (live.match.due()?.type !== "computer" || this.#pending.has(live)) return;
    const think = (): void => {
      const urgency = facesBot(live) ? "patient" : "urgent";
      this.workQueue.run(urgency, () => this.#fire(live), live.match.setup.creator.id)
        .catch((error) => {
          this.services.report(error);
          this.#plan(live, RETRY_MS);
        });
    };
    this.#pending.set(live, delayMs > 0 ? this.services.time.after(delayMs, think) : () => {});
    if (delayMs === 0) think();
  }

  #fire(live: LiveMatch): void {
    this.#pending.delete(live);
    const due = live.match.due();
    if (due?.type !== "computer" || !this.registry.holds(live)) return;
    const { setup, position } = live.match;
    const level = this.#levelIn(live, due.seat);
    const turn = chooseTurn(level, position, due.seat, setup.rules, this.services.random);
    const refusal = this.matches.submit(live, [turn]);
    if (refusal) throw new Error(`The computer's turn in ${live.code} was ${refusal.code}`);
  }

  #levelIn(live: LiveMatch, seat: Seat): Level {
    const { setup, position } = live.match;
    const { sides } = position;
    if (hasLeft(position, seat)) return LEVELS.hunter;
    const computer = this.players.get(sides[seat].player!.id);
    // In a melee it would be unfair to know one rival's habits better than another's.
    if (setup.melee) return LEVELS[computer.name as LevelName];
    const level = this.#levels.get(live) ??
      this.memories.levelFor(computer, sides[other(seat)].player!.id, setup);
    this.#levels.set(live, level);
    return level;
  }
}

function facesBot(live: LiveMatch): boolean {
  return playersOf(live.match.position).every(({ kind }) => kind !== "person");
}
