import { afterLeaving, ended, withSide, withTurn } from "./battle.ts";
import { arrange, type Dock, type DockMove, emptyDock } from "./dock.ts";
import {
  isPrivate,
  isSeating,
  type MatchEvent,
  type PrivateEvent,
  type SeatingEvent,
} from "./event.ts";
import { checkFleet, type Fleet } from "./fleet.ts";
import { chosenTarget, targetsOf } from "./melee.ts";
import { handOverTo } from "./one_screen.ts";
import type { PlayerId } from "./player.ts";
import { type Aim, NO_AIM, orderOf, takeAim } from "./plays/aim.ts";
import type { Order } from "./plays/play.ts";
import { afterOrder, afterTimeUp } from "./plays/turn.ts";
import { hasLeft, isComputersSeat, openingPosition, type Position } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { PLACING_SECONDS } from "./rules.ts";
import { type BySeat, bySeat, type Seat, seatsOf, withSeat } from "./seat.ts";
import { afterSeating } from "./seating.ts";
import type { Setup } from "./setup.ts";
import { allowsCoach, type MatchView } from "./view.ts";

/** What happens next if no player acts. */
export type Due =
  | { readonly type: "computer"; readonly seat: Seat }
  | { readonly type: "expiry"; readonly seconds: number };

/** The only holder of all the fleets. Immutable: an event gives a new match, or a refusal. */
export class Match {
  readonly #docks: BySeat<Dock>;
  /** That of the player on turn. */
  readonly #aim: Aim;

  private constructor(
    readonly setup: Setup,
    readonly position: Position,
    docks: BySeat<Dock>,
    aim = NO_AIM,
  ) {
    this.#docks = docks;
    this.#aim = aim;
  }

  static open(setup: Setup): Match {
    const docks = bySeat(() => emptyDock(setup.rules), setup.melee?.seats);
    return new Match(setup, openingPosition(setup), docks);
  }

  /** Applies all of the events or none. */
  after(events: readonly MatchEvent[]): Match | Refusal {
    return events.reduce<Match | Refusal>(
      (match, event) => match instanceof Refusal ? match : match.#apply(event),
      this,
    );
  }

  due(): Due | null {
    const { phase, turn } = this.position;
    if (turn !== null && isComputersSeat(this.position, turn)) {
      return { type: "computer", seat: turn };
    }
    if (this.setup.clock === 0 || handOverTo(this.setup, this.position) !== null) return null;
    if (phase === "placing") return { type: "expiry", seconds: PLACING_SECONDS };
    return phase === "battle" ? { type: "expiry", seconds: this.setup.clock } : null;
  }

  /** Someone who has left a melee only watches it, until it is over. */
  seatOf(player: PlayerId | null): Seat | null {
    if (this.setup.oneScreen && player === this.setup.creator.id) return this.position.atScreen;
    const { position } = this;
    const seat = seatsOf(position).find((seat) => position.sides[seat].player?.id === player);
    return seat === undefined || position.phase !== "over" && hasLeft(position, seat) ? null : seat;
  }

  /** Built by adding what this seat may know, so that a new secret is hidden by default. */
  viewFor(seat: Seat | null): MatchView {
    const over = this.position.phase === "over";
    const looking = handOverTo(this.setup, this.position) === null ? seat : null;
    const { marked, armed, target } = looking === this.position.turn ? this.#aim : NO_AIM;
    return {
      setup: this.setup,
      position: this.position,
      seat,
      dock: looking === null ? null : this.#docks[looking],
      fleets: bySeat(
        (owner) => over || owner === looking ? this.#docks[owner].layout : null,
        this.#docks.length,
      ),
      marked,
      markedSeat: target,
      armed,
    };
  }

  #apply(event: MatchEvent): Match | Refusal {
    if (this.position.phase === "over") return new Refusal("match-over");
    if (isPrivate(event)) return this.#prepare(event);
    const position = { ...this.position, version: this.position.version + 1 };
    if (isSeating(event)) return this.#seat(position, event);
    const next = this.#advance(position, event);
    if (next instanceof Refusal) return next;
    const sameTurn = next.turn !== null && next.clockBegan === this.position.clockBegan &&
      !hasLeft(next, next.turn);
    return new Match(this.setup, next, this.#docks, sameTurn ? this.#aim : NO_AIM);
  }

  #prepare(event: PrivateEvent): Match | Refusal {
    if (event.type === "arrange") return this.#arrange(event.seat, event.move);
    const { setup, position } = this;
    const aim = takeAim(this.#aim, event, position, setup.rules);
    return aim instanceof Refusal ? aim : new Match(setup, position, this.#docks, aim);
  }

  #advance(
    position: Position,
    event: Exclude<MatchEvent, PrivateEvent | SeatingEvent>,
  ): Position | Refusal {
    switch (event.type) {
      case "ready":
        return this.#ready(position, event.seat);
      case "shot":
      case "volley":
      case "weapon":
        return this.#fire(position, event.seat, event.target, event);
      case "leave":
        return afterLeaving(position, event.seat, event.reason);
      case "take-over":
        return this.#takeOver(position);
      case "expire":
        return this.#expire(position, event.excused);
      case "coach":
        if (!allowsCoach(this.setup, position)) return new Refusal("no-coach");
        return { ...position, coaching: event.on, assisted: position.assisted || event.on };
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

  #seat(position: Position, event: SeatingEvent): Match | Refusal {
    const { setup } = this;
    const seated = afterSeating(position, event, setup);
    if (seated instanceof Refusal) return seated;
    const dockFrom = (seat: Seat | null): Dock =>
      seat === null ? emptyDock(setup.rules) : this.#docks[seat];
    const docks = bySeat((seat) => dockFrom(seated.cameFrom[seat]!), seated.cameFrom.length);
    return new Match(setup, this.#begunIfReady(seated.position), docks);
  }

  #ready(position: Position, seat: Seat): Position | Refusal {
    if (position.sides[seat].ready) return new Refusal("fleet-locked");
    if (checkFleet(this.#docks[seat].layout, this.setup.rules) instanceof Refusal) {
      return new Refusal("fleet-incomplete");
    }
    return this.#begunIfReady(withSide(position, seat, { ready: true }));
  }

  #begunIfReady(position: Position): Position {
    const { firstShooter } = position.melee ?? this.setup;
    return position.sides.every(({ ready }) => ready) ? withTurn(position, firstShooter) : position;
  }

  #takeOver(position: Position): Position | Refusal {
    const atScreen = handOverTo(this.setup, position);
    if (atScreen === null) return new Refusal("no-hand-over");
    return { ...position, atScreen, clockBegan: position.version };
  }

  /** Whatever has been aimed is fired. */
  #expire(position: Position, excused = false): Position | Refusal {
    const { turn } = position;
    if (turn === null) return new Refusal("not-your-turn");
    const order = orderOf(this.#aim);
    if (order?.type === "weapon") return this.#fire(position, turn, this.#aim.target, order);
    const target = this.#aim.target ?? targetsOf(position, turn)[0]!;
    return afterTimeUp(
      position,
      { seat: turn, target },
      this.#aim.marked,
      this.#fleetOf(target),
      this.setup.rules,
      excused,
    );
  }

  #fire(position: Position, seat: Seat, named: Seat | undefined, order: Order): Position | Refusal {
    if (position.turn !== seat) return new Refusal("not-your-turn");
    const target = chosenTarget(position, seat, named);
    if (target instanceof Refusal) return target;
    return afterOrder(position, { seat, target }, order, this.#fleetOf(target), this.setup.rules);
  }

  /** A turn exists only after every layout has passed `checkFleet` and been locked. */
  #fleetOf(seat: Seat): Fleet {
    return this.#docks[seat].layout as Fleet;
  }
}
