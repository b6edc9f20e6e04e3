// Who may sit where, until a match has begun.
import type { SeatingEvent } from "./event.ts";
import { FEWEST_IN_MELEE } from "./melee.ts";
import type { Contender, PlayerId } from "./player.ts";
import { emptySide, type Position } from "./position.ts";
import { Refusal } from "./refusal.ts";
import { bySeat, MOST_SEATS, type Seat, seatsOf } from "./seat.ts";
import { inviteeOf, type Setup } from "./setup.ts";

/** Those for whom a seat is kept. */
export function inviteesOf(setup: Setup, { phase, sides }: Position): PlayerId[] {
  if (phase !== "waiting") return [];
  return [inviteeOf(setup), ...sides.map(({ keptFor }) => keptFor)].filter((id) =>
    id !== undefined
  );
}

/** The seat that this player would get. A rematch with no teams makes room for one who watched. */
export function seatFor(
  setup: Setup,
  position: Position,
  { id, kind }: Contender,
): Seat | undefined {
  const { phase, sides, melee } = position;
  if (phase !== "waiting") return undefined;
  if (!melee) {
    const welcome = (id === setup.creator.id) === (setup.oneScreen ?? false) &&
      (inviteeOf(setup) ?? id) === id;
    return welcome ? 1 : undefined;
  }
  if (kind !== "computer" && sides.some(({ player }) => player?.id === id)) return undefined;
  const empty = seatsOf(position).filter((seat) => !sides[seat].player);
  const seat = empty.find((seat) => sides[seat].keptFor === id) ??
    empty.find((seat) => sides[seat].keptFor === undefined);
  if (seat !== undefined) return seat;
  // The creator need not wait for someone who does not answer.
  if (kind === "computer") return empty[0];
  return setup.rematch && !melee.teams && sides.length < MOST_SEATS
    ? sides.length as Seat
    : undefined;
}

/** The position, and for each of its seats the one that its player had before; null for a new one. */
export function afterSeating(
  position: Position,
  event: SeatingEvent,
  setup: Setup,
): { position: Position; cameFrom: readonly (Seat | null)[] } | Refusal {
  if (position.phase !== "waiting") return new Refusal("seat-taken");
  const { sides, melee } = position;
  let cameFrom: (Seat | null)[] = [...seatsOf(position)];
  let next = [...sides];
  if (event.type === "join") {
    const seat = event.seat ?? seatFor(setup, position, event.player);
    if (seat === undefined) return new Refusal("seat-taken");
    next[seat] = { ...emptySide(setup.rules), player: event.player };
    cameFrom[seat] = null;
  } else if (event.type === "clear-seat") {
    next[event.seat] = { ...emptySide(setup.rules), keptFor: event.keptFor };
    cameFrom[event.seat] = null;
  } else {
    cameFrom = seatsOf(position).filter((seat) => sides[seat].player);
    next = sides.filter(({ player }) => player);
    if (next.length < FEWEST_IN_MELEE) return new Refusal("too-few-seated", String(next.length));
    if (melee!.teams && next.length % 2 === 1) return new Refusal("odd-teams", String(next.length));
  }
  const begins = next.every(({ player }) => player);
  return {
    cameFrom,
    position: {
      ...position,
      sides: bySeat((seat) => next[seat]!, next.length),
      ...begins && { phase: "placing", clockBegan: position.version },
      ...event.type === "start" && { melee: { ...melee!, firstShooter: event.firstShooter } },
    },
  };
}
