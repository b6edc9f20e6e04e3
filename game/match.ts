import { ended, withSide, withTurn } from "./battle.ts";
import { arrange, type Dock, type DockMove, emptyDock } from "./dock.ts";
import { isPrivate, type MatchEvent, type PrivateEvent } from "./event.ts";
import { checkFleet, type Fleet } from "./fleet.ts";
import { handOverTo } from "./one_screen.ts";
import type { Contender, PlayerId } from "./player.ts";
import { type Aim, NO_AIM, orderOf, takeAim } from "./plays/aim.ts";
import type { Order } from "./plays/play.ts";
import { afterOrder, afterTimeUp } from "./plays/turn.ts";
import { openingPosition, type Position } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { PLACING_SECONDS } from "./rules.ts";
import { type BySeat, bySeat, other, type Seat, SEATS, withSeat } from "./seat.ts";
import { inviteeOf, type Setup } from "./setup.ts";
import { allowsCoach, type MatchView } from "./view.ts";
import { unchartedWaters } from "./waters.ts";

/** What happens next if no player acts. */
export type Due =
  | { readonly type: "computer"; readonly seat: Seat }
  | { readonly type: "expiry"; readonly seconds: number };

/** The only holder of both fleets. Immutable: an event gives a new match, or a refusal. */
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
    if (this.setup.clock === 0 || handOverTo(this.setup, this.position) !== null) return null;
    if (phase === "placing") return { type: "expiry", seconds: PLACING_SECONDS };
    return phase === "battle" ? { type: "expiry", seconds: this.setup.clock } : null;
  }

  seatOf(player: PlayerId | null): Seat | null {
    if (this.setup.oneScreen && player === this.setup.creator.id) return this.position.atScreen;
    return SEATS.find((seat) => this.position.sides[seat].player?.id === player) ?? null;
  }

  /** Built by adding what this seat may know, so that a new secret is hidden by default. */
  viewFor(seat: Seat | null): MatchView {
    const over = this.position.phase === "over";
    const looking = handOverTo(this.setup, this.position) === null ? seat : null;
    const { marked, armed } = looking === this.position.turn ? this.#aim : NO_AIM;
    return {
      setup: this.setup,
      position: this.position,
      seat,
      dock: looking === null ? null : this.#docks[looking],
      fleets: bySeat((owner) => over || owner === looking ? this.#docks[owner].layout : null),
      marked,
      armed,
    };
  }

  #apply(event: MatchEvent): Match | Refusal {
    if (this.position.phase === "over") return new Refusal("match-over");
    if (isPrivate(event)) return this.#prepare(event);
    const next = this.#advance({ ...this.position, version: this.position.version + 1 }, event);
    if (next instanceof Refusal) return next;
    const sameTurn = next.turn !== null && next.clockBegan === this.position.clockBegan;
    return new Match(this.setup, next, this.#docks, sameTurn ? this.#aim : NO_AIM);
  }

  #prepare(event: PrivateEvent): Match | Refusal {
    if (event.type === "arrange") return this.#arrange(event.seat, event.move);
    const { setup, position } = this;
    const aim = takeAim(this.#aim, event, position, setup.rules);
    return aim instanceof Refusal ? aim : new Match(setup, position, this.#docks, aim);
  }

  #advance(position: Position, event: Exclude<MatchEvent, PrivateEvent>): Position | Refusal {
    switch (event.type) {
      case "join":
        return this.#join(position, event.player);
      case "ready":
        return this.#ready(position, event.seat);
      case "shot":
      case "volley":
      case "weapon":
        return this.#fire(position, event.seat, event);
      case "take-over":
        return this.#takeOver(position);
      case "expire":
        return this.#expire(position);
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

  #join(position: Position, player: Contender): Position | Refusal {
    const { creator, oneScreen = false } = this.setup;
    const welcome = (player.id === creator.id) === oneScreen &&
      (inviteeOf(this.setup) ?? player.id) === player.id;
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

  #takeOver(position: Position): Position | Refusal {
    const atScreen = handOverTo(this.setup, position);
    if (atScreen === null) return new Refusal("no-hand-over");
    return { ...position, atScreen, clockBegan: position.version };
  }

  /** Whatever has been aimed is fired. */
  #expire(position: Position): Position | Refusal {
    const { turn } = position;
    if (turn === null) return new Refusal("not-your-turn");
    const order = orderOf(this.#aim);
    if (order?.type === "weapon") return this.#fire(position, turn, order);
    return afterTimeUp(position, turn, this.#aim.marked, this.#targetOf(turn), this.setup.rules);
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
