import { completeFleet, randomFleet } from "../../game/deal.ts";
import { lockIn, type MatchEvent } from "../../game/event.ts";
import { type Fleet, formatFleet, parseFleet } from "../../game/fleet.ts";
import type { Match } from "../../game/match.ts";
import { handOverTo } from "../../game/one_screen.ts";
import type { Reason } from "../../game/outcome.ts";
import type { PlayerId } from "../../game/player.ts";
import { attendedSeats, hasBegun, isAgainstComputer, waitsFor } from "../../game/position.ts";
import type { Random } from "../../game/random.ts";
import { Refusal } from "../../game/refusal.ts";
import { other, type Seat, seatsOf } from "../../game/seat.ts";
import { inviteeOf } from "../../game/setup.ts";
import { GONE_MS, type Presence } from "../people/presence.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import { type Command, turnEvents } from "./command.ts";

export function ending(winner: Seat | null, reason: Reason): MatchEvent[] {
  return [{ type: "end", outcome: { winner, reason } }];
}

/** A player has no more part in a match that has yet to begin. Only a melee can do without them. */
export function withdrawing(
  { setup, position }: Match,
  player: PlayerId,
  reason: Reason,
): MatchEvent[] {
  if (position.phase !== "waiting") return [];
  if (player === setup.creator.id || player === inviteeOf(setup)) return ending(null, reason);
  const { sides } = position;
  return seatsOf(position).filter((seat) =>
    (sides[seat].player?.id ?? sides[seat].keptFor) === player
  )
    .map((seat) => ({ type: "clear-seat", seat }));
}

/** This seat's player goes. A melee under way goes on without them. */
export function conceding(match: Match, seat: Seat, reason: Reason, random: Random): MatchEvent[] {
  const { phase, melee, sides } = match.position;
  if (phase === "waiting") return withdrawing(match, sides[seat].player!.id, "abandoned");
  if (!melee) return ending(other(seat), reason);
  return [...sides[seat].ready ? [] : completing(match, seat, random), {
    type: "leave",
    seat,
    reason,
  }];
}

/** Locks the ships that this seat has placed, with the rest drawn at random. */
function completing(match: Match, seat: Seat, random: Random): MatchEvent[] {
  const { rules } = match.setup;
  const placed = match.viewFor(seat).dock!.layout;
  return lockIn(seat, completeFleet(placed, rules, random) ?? randomFleet(rules, random));
}

/** Rules on what the game alone cannot: it turns commands and lapses of time into events. */
export class Referee {
  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly presence: Presence,
  ) {}

  eventsFor(match: Match, seat: Seat, command: Command): MatchEvent[] | Refusal {
    const unattended = handOverTo(match.setup, match.position) !== null;
    if (unattended && command.type !== "take-over" && command.type !== "resign") {
      return new Refusal("hand-over");
    }
    switch (command.type) {
      case "order":
      case "point":
      case "fire-marked":
      case "arm":
        return turnEvents(match, seat, command);
      case "take-over":
        return [{ type: "take-over" }];
      case "arrange":
        return [{ type: "arrange", seat, move: command.move }];
      case "lay":
        return laying(seat, this.#readFleet(match, seat, command.fleet));
      case "lay-last":
        return laying(seat, this.lastFleet(match, seat));
      case "ready":
        return [{ type: "ready", seat }];
      case "lock-in":
        return this.#lockingIn(match, seat, command.fleet);
      case "coach":
        return [{ type: "coach", seat, on: command.on }];
      case "claim":
        return this.#claiming(match, seat);
      case "resign":
        return conceding(match, seat, "resigned", this.services.random);
      case "cancel":
        return hasBegun(match.position)
          ? new Refusal("already-joined")
          : conceding(match, seat, "abandoned", this.services.random);
    }
  }

  /** What happens when the clock runs out. */
  expiry(match: Match): MatchEvent[] {
    if (match.position.phase !== "placing") return [{ type: "expire" }];
    const placing = match.setup.oneScreen ? [match.position.atScreen] : seatsOf(match.position);
    return placing.filter((seat) => !match.position.sides[seat].ready)
      .flatMap((seat) => completing(match, seat, this.services.random));
  }

  /** With no clock: the seat whose player has gone on their own move, so that the others may claim. */
  absentee({ setup, position }: Match): Seat | null {
    if (setup.clock > 0 || setup.oneScreen || isAgainstComputer(position)) return null;
    return attendedSeats(position)
      .find((seat) => waitsFor(position, seat) && this.hasGone(position.sides[seat].player!.id)) ??
      null;
  }

  /** Time in which the server was down or paused does not count. */
  hasGone(player: PlayerId): boolean {
    return this.presence.whereabouts(player) === "gone" && this.playClock.runningFor() >= GONE_MS;
  }

  /** Against the computer only: past fleets are public, so a person could look it up. */
  lastFleet({ setup: { rules }, position }: Match, seat: Seat): Fleet | Refusal {
    const text = isAgainstComputer(position) &&
      this.services.store.fleets.last(position.sides[seat].player!.id, rules.name);
    return text ? parseFleet(text, rules) : new Refusal("no-last-fleet");
  }

  #claiming(match: Match, seat: Seat): MatchEvent[] | Refusal {
    const absentee = this.absentee(match);
    if (absentee === null || absentee === seat) return new Refusal("cannot-claim");
    return conceding(match, absentee, "away", this.services.random);
  }

  #readFleet(match: Match, seat: Seat, text: string): Fleet | Refusal {
    const { rules } = match.setup;
    const { random } = this.services;
    if (text.trim().toLowerCase() !== "random") return parseFleet(text, rules);
    const { layout, inHand } = match.viewFor(seat).dock!;
    if (inHand === null) return randomFleet(rules, random);
    return completeFleet(layout, rules, random) ?? new Refusal("no-completion");
  }

  /** Sending the same fleet again is no error, and changes nothing: an answer may be lost. */
  #lockingIn(match: Match, seat: Seat, text: string): MatchEvent[] | Refusal {
    const fleet = this.#readFleet(match, seat, text);
    if (fleet instanceof Refusal) return fleet;
    const { phase, sides } = match.position;
    const same = text === "random" ||
      formatFleet(fleet) === formatFleet(match.viewFor(seat).dock!.layout);
    return sides[seat].ready && same && phase !== "over" ? [] : lockIn(seat, fleet);
  }
}

function laying(seat: Seat, layout: Fleet | Refusal): MatchEvent[] | Refusal {
  if (layout instanceof Refusal) return layout;
  return [{ type: "arrange", seat, move: { type: "lay", layout } }];
}
