import { afterBell, ended, withSide, withTurn } from "./battle.ts";
import { arrange, type Dock, type DockMove, emptyDock } from "./dock.ts";
import type { MatchEvent } from "./event.ts";
import { checkFleet, type Fleet } from "./fleet.ts";
import type { Cell } from "./grid.ts";
import type { Contender, PlayerId } from "./player.ts";
import type { Order } from "./plays/play.ts";
import { afterOrder, afterTimeUp } from "./plays/turn.ts";
import { withMark } from "./plays/volley.ts";
import { openingPosition, type Position } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { PLACING_SECONDS } from "./rules.ts";
import { type BySeat, bySeat, other, type Seat, SEATS, withSeat } from "./seat.ts";
import type { Setup } from "./setup.ts";
import { allowsCoach, type MatchView } from "./view.ts";
import { unchartedWaters } from "./waters.ts";

/** What happens next if no player acts. */
export type Due =
  | { readonly type: "computer"; readonly seat: Seat }
  | { readonly type: "expiry"; readonly seconds: number };

/** The only holder of both fleets. Immutable: an event gives a new match, or a refusal. */
export class Match {
  readonly #docks: BySeat<Dock>;
  /** The volley that the player on turn is preparing. */
  readonly #marked: readonly Cell[];

  private constructor(
    readonly setup: Setup,
    readonly position: Position,
    docks: BySeat<Dock>,
    marked: readonly Cell[] = [],
  ) {
    this.#docks = docks;
    this.#marked = marked;
  }

  static open(setup: Setup): Match {
    const opening = openingPosition(setup.creator);
    const sides = bySeat((seat) => ({
      ...opening.sides[seat],
      waters: unchartedWaters(setup.rules),
    }));
    return new Match(setup, { ...opening, sides }, bySeat(() => emptyDock(setup.rules)));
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
      marked: seat === this.position.turn ? this.#marked : [],
    };
  }

  #apply(event: MatchEvent): Match | Refusal {
    if (this.position.phase === "over") return new Refusal("match-over");
    if (event.type === "arrange") return this.#arrange(event.seat, event.move);
    if (event.type === "mark") return this.#mark(event.seat, event.cell, event.on);
    const next = this.#advance({ ...this.position, version: this.position.version + 1 }, event);
    if (next instanceof Refusal) return next;
    const sameTurn = next.turn !== null && next.clockBegan === this.position.clockBegan;
    return new Match(this.setup, next, this.#docks, sameTurn ? this.#marked : []);
  }

  #advance(
    position: Position,
    event: Exclude<MatchEvent, { type: "arrange" | "mark" }>,
  ): Position | Refusal {
    switch (event.type) {
      case "join":
        return this.#join(position, event.player);
      case "ready":
        return this.#ready(position, event.seat);
      case "shot":
      case "volley":
      case "weapon":
        return this.#fire(position, event.seat, event);
      case "expire":
        if (position.turn === null) return new Refusal("not-your-turn");
        return afterTimeUp(
          position,
          position.turn,
          this.#marked,
          this.#targetOf(position.turn),
          this.setup.rules,
        );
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

  #mark(seat: Seat, cell: Cell, on: boolean): Match | Refusal {
    const { setup, position } = this;
    if (position.turn !== seat) return new Refusal("not-your-turn");
    const marked = withMark(this.#marked, cell, on, position, seat, setup.rules);
    return marked instanceof Refusal ? marked : new Match(setup, position, this.#docks, marked);
  }

  #fire(position: Position, seat: Seat, order: Order): Position | Refusal {
    if (position.turn !== seat) return new Refusal("not-your-turn");
    return afterOrder(position, seat, order, this.#targetOf(seat), this.setup.rules);
  }

  /** A turn exists only after both layouts have passed `checkFleet` and been locked. */
  #targetOf(seat: Seat): Fleet {
    return this.#docks[other(seat)].layout as Fleet;
  }
}
