import { completeFleet, randomFleet } from "../../game/deal.ts";
import type { Dock, DockMove } from "../../game/dock.ts";
import { lockIn } from "../../game/event.ts";
import { type Fleet, formatFleet, parseFleet } from "../../game/fleet.ts";
import type { Cell } from "../../game/grid.ts";
import type { Outcome, Reason } from "../../game/outcome.ts";
import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { other, type Seat } from "../../game/seat.ts";
import type { Services } from "../runtime/services.ts";
import type { Referee } from "./referee.ts";
import type { LiveMatch } from "./live_match.ts";
import type { Timekeeper } from "./timekeeper.ts";

/** A seat at a table. Only `Play.chairOf` makes one, so nobody can act for another seat. */
export interface Chair {
  readonly table: LiveMatch;
  readonly seat: Seat;
  readonly player: PlayerId;
}

type Answer = Refusal | undefined;

/** What a seated player can do, as events for the referee. */
export class Play {
  constructor(
    private readonly services: Services,
    private readonly referee: Referee,
    private readonly timekeeper: Timekeeper,
  ) {}

  chairOf(player: PlayerId, table: LiveMatch): Chair | Refusal {
    const seat = table.match.seatOf(player);
    return seat === null ? new Refusal("not-seated") : { table, seat, player };
  }

  arrange({ table, seat }: Chair, move: DockMove): Answer {
    return this.referee.submit(table, { type: "arrange", seat, move });
  }

  /** Reads a fleet in the notation; `random` completes the ships placed, or deals anew if full. */
  readFleet(chair: Chair, text: string): Fleet | Refusal {
    const { rules } = chair.table.match.setup;
    if (text.trim().toLowerCase() !== "random") return parseFleet(text, rules);
    const { layout, inHand } = dockOf(chair);
    if (inHand === null) return randomFleet(rules, this.services.random);
    return completeFleet(layout, rules, this.services.random) ?? new Refusal("no-completion");
  }

  /** Against the computer only: past fleets are public, so a person could look it up. */
  lastFleet({ table: { match }, player }: Chair): Fleet | Refusal {
    const { rules } = match.setup;
    const text = isAgainstComputer(match.position) &&
      this.services.store.results.lastFleet(player, rules.name);
    return text ? parseFleet(text, rules) : new Refusal("no-last-fleet");
  }

  ready({ table, seat }: Chair): Answer {
    return this.referee.submit(table, { type: "ready", seat });
  }

  /** Lays a fleet and declares ready. Sending the same again is no error: an answer may be lost. */
  lockIn(chair: Chair, text: string): Answer {
    const fleet = this.readFleet(chair, text);
    if (fleet instanceof Refusal) return fleet;
    const refusal = this.referee.submit(chair.table, ...lockIn(chair.seat, fleet));
    const repeated = text === "random" || formatFleet(fleet) === formatFleet(dockOf(chair).layout);
    return refusal?.code === "fleet-locked" && repeated ? undefined : refusal;
  }

  /** `aimedAt` is the version that the shooter saw; a shot meant for an earlier turn is refused. */
  fire({ table, seat }: Chair, cell: Cell, aimedAt: number | undefined): Answer {
    const { turn, turnBegan, version } = table.match.position;
    if (turn === seat && aimedAt !== undefined && (aimedAt < turnBegan || aimedAt > version)) {
      return new Refusal("stale-turn", String(aimedAt));
    }
    return this.referee.submit(table, { type: "shot", seat, cell });
  }

  coach({ table, seat }: Chair, on: boolean): Answer {
    return this.referee.submit(table, { type: "coach", seat, on });
  }

  /** Gives the match to the opponent, or withdraws it if nobody has joined. */
  concede({ table, seat }: Chair, reason: Reason): Answer {
    const outcome: Outcome = table.match.position.phase === "waiting"
      ? { winner: null, reason: "abandoned" }
      : { winner: other(seat), reason };
    return this.referee.submit(table, { type: "end", outcome });
  }

  claim({ table, seat }: Chair): Answer {
    if (this.timekeeper.claimant(table) !== seat) return new Refusal("cannot-claim");
    return this.referee.submit(table, { type: "end", outcome: { winner: seat, reason: "away" } });
  }
}

function dockOf({ table, seat }: Chair): Dock {
  return table.match.viewFor(seat).dock!;
}
