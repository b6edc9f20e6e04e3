import { afterBell, afterExpiry, afterShot, ended, withSide, withTurn } from "./battle.ts";
import { arrange, type Dock, type DockMove, emptyDock } from "./dock.ts";
import type { MatchEvent } from "./event.ts";
import { checkFleet, type Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { Contender, PlayerId } from "./player.ts";
import { openingPosition, type Position } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { PLACING_SECONDS } from "./rules.ts";
import { type BySeat, bySeat, other, type Seat, SEATS, withSeat } from "./seat.ts";
import type { Setup } from "./setup.ts";
import { allowsCoach, type MatchView } from "./view.ts";

/** What happens next if no player acts. */
export type Due =
  | { readonly type: "computer"; readonly seat: Seat }
  | { readonly type: "expiry"; readonly seconds: number };

/** The only holder of both fleets. Immutable: an event gives a new match, or a refusal. */
export class Match {
  readonly #docks: BySeat<Dock>;

  private constructor(readonly setup: Setup, readonly position: Position, docks: BySeat<Dock>) {
    this.#docks = docks;
  }

  static open(setup: Setup): Match {
    return new Match(setup, openingPosition(setup.creator), bySeat(() => emptyDock(setup.rules)));
  }

  /** Applies all of the events or none. */
  after(events: readonly MatchEvent[]): Match | Refusal {
    return events.reduce<Match | Refusal>(
      (match, event) => match instanceof Refusal ? match : match.#apply(event),
      this,
    );
  }

  due(): Due | null {
    const { phase, turn, sides } = this.position;
    if (turn !== null && sides[turn].player?.kind === "computer") {
      return { type: "computer", seat: turn };
    }
    if (this.setup.clock === 0) return null;
    if (phase === "placing") return { type: "expiry", seconds: PLACING_SECONDS };
    return phase === "battle" ? { type: "expiry", seconds: this.setup.clock } : null;
  }

  seatOf(player: PlayerId | null): Seat | null {
    return SEATS.find((seat) => this.position.sides[seat].player?.id === player) ?? null;
  }

  /** Built by adding what this seat may know, so that a new secret is hidden by default. */
  viewFor(seat: Seat | null): MatchView {
    const over = this.position.phase === "over";
    return {
      setup: this.setup,
      position: this.position,
      seat,
      dock: seat === null ? null : this.#docks[seat],
      fleets: bySeat((owner) => over || owner === seat ? this.#docks[owner].layout : null),
    };
  }

  #apply(event: MatchEvent): Match | Refusal {
    if (this.position.phase === "over") return new Refusal("match-over");
    if (event.type === "arrange") return this.#arrange(event.seat, event.move);
    const next = this.#advance({ ...this.position, version: this.position.version + 1 }, event);
    return next instanceof Refusal ? next : new Match(this.setup, next, this.#docks);
  }

  #advance(
    position: Position,
    event: Exclude<MatchEvent, { type: "arrange" }>,
  ): Position | Refusal {
    switch (event.type) {
      case "join":
        return this.#join(position, event.player);
      case "ready":
        return this.#ready(position, event.seat);
      case "shot":
        return this.#shoot(position, event.seat, event.cell);
      case "expire":
        if (position.turn === null) return new Refusal("not-your-turn");
        return afterExpiry(position, position.turn);
      case "coach":
        if (!allowsCoach(this.setup, position)) return new Refusal("no-coach");
        return { ...position, coaching: event.on, assisted: position.assisted || event.on };
      case "bell":
        return afterBell(position);
      case "end":
        return ended(position, event.outcome);
      default:
        throw new Error(`Unknown event ${JSON.stringify(event satisfies never)}`);
    }
  }

  #arrange(seat: Seat, move: DockMove): Match | Refusal {
    if (this.position.sides[seat].ready) return new Refusal("fleet-locked");
    const dock = arrange(this.#docks[seat], move, this.setup.rules);
    if (dock instanceof Refusal) return dock;
    return new Match(this.setup, this.position, withSeat(this.#docks, seat, dock));
  }

  #join(position: Position, player: Contender): Position | Refusal {
    const { creator, rematch } = this.setup;
    const welcome = player.id !== creator.id && (!rematch || rematch.opponent === player.id);
    if (position.phase !== "waiting" || !welcome) return new Refusal("seat-taken");
    return { ...withSide(position, 1, { player }), phase: "placing", clockBegan: position.version };
  }

  #ready(position: Position, seat: Seat): Position | Refusal {
    if (position.sides[seat].ready) return new Refusal("fleet-locked");
    if (checkFleet(this.#docks[seat].layout, this.setup.rules) instanceof Refusal) {
      return new Refusal("fleet-incomplete");
    }
    const next = withSide(position, seat, { ready: true });
    return position.sides[other(seat)].ready ? withTurn(next, this.setup.firstShooter) : next;
  }

  #shoot(position: Position, seat: Seat, cell: Cell): Position | Refusal {
    if (position.turn !== seat) return new Refusal("not-your-turn");
    // A turn exists only after both layouts have passed `checkFleet` and been locked.
    const target = this.#docks[other(seat)].layout as Fleet;
    return afterShot(position, seat, cell, target, this.setup.rules);
  }
}
