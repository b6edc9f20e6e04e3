// The rules that three to six captains need beyond those of two: whom to fire at, and who came where.
import type { Outcome, Reason } from "./outcome.ts";
import type { PlayerId } from "./player.ts";
import { hasLeft, type Position, scoreOf, type Tally, tallyOf } from "./position.ts";
import type { Random } from "./random.ts";
import { Refusal } from "./refusal.ts";
import { SURVIVOR_BONUS } from "./rules.ts";
import { other, type Seat, seatsOf } from "./seat.ts";

export const FEWEST_IN_MELEE = 3;

/** Why a seat cannot be fired at. `again` is the rule against picking on one. */
export type BadTarget = "missing" | "nobody" | "self" | "mate" | "sunk" | "again";

export const teamOf = (seat: Seat): 0 | 1 => seat % 2 === 0 ? 0 : 1;

export function whyNotTarget(position: Position, seat: Seat, target: Seat): BadTarget | null {
  const why = whyNotRival(position, seat, target);
  if (why || position.melee?.lastTargets[seat] !== target) return why;
  const hasChoice = seatsOf(position).some((each) =>
    each !== target && !whyNotRival(position, seat, each)
  );
  return hasChoice && !position.sides[target].waters.marks.includes("hit") ? "again" : null;
}

function whyNotRival({ sides, melee }: Position, seat: Seat, target: Seat): BadTarget | null {
  if (target >= sides.length) return "nobody";
  if (target === seat) return "self";
  if (melee?.teams && teamOf(target) === teamOf(seat)) return "mate";
  return sides[target].afloat ? null : "sunk";
}

/** Those that this seat may fire at in its present or next turn. */
export function targetsOf(position: Position, seat: Seat): Seat[] {
  return seatsOf(position).filter((target) => !whyNotTarget(position, seat, target));
}

/** Between two, a turn that names no target means the other seat. */
export function chosenTarget(
  position: Position,
  seat: Seat,
  named: Seat | undefined,
): Seat | Refusal {
  if (named === undefined) {
    return position.melee ? new Refusal("bad-target", "missing") : other(seat);
  }
  const why = whyNotTarget(position, seat, named);
  return why ? new Refusal("bad-target", why) : named;
}

export function nextSeat({ sides }: Position, seat: Seat): Seat {
  return (seat + 1) % sides.length as Seat;
}

/** Whether one fleet is left, or the fleets of one team. */
export function isFoughtOut(position: Position): boolean {
  const afloat = seatsOf(position).filter((seat) => position.sides[seat].afloat);
  return new Set(position.melee?.teams ? afloat.map(teamOf) : afloat).size <= 1;
}

/** A team keeps the points of a member who has left. */
export function teamScore(position: Position, team: 0 | 1): number {
  const members = seatsOf(position).filter((seat) => teamOf(seat) === team);
  const survived = position.outcome?.reason === "sunk" &&
    members.some((seat) => position.sides[seat].afloat);
  return members.reduce(
    (sum, seat) => sum + scoreOf(position, seat),
    survived ? SURVIVOR_BONUS : 0,
  );
}

/** By score, with those who left below those who stayed, and the first to leave lowest. */
export function meleeOutcome(unended: Position, reason: Reason): Outcome {
  // The bonus depends on how it ended.
  const position = { ...unended, outcome: { winner: null, reason } };
  const { teams, leavers } = position.melee!;
  const stayed = seatsOf(position).filter((seat) => !hasLeft(position, seat));
  const partyOf = (seat: Seat): number => teams ? teamOf(seat) : seat;
  const scores = new Map(stayed.map((seat) => [
    partyOf(seat),
    teams ? teamScore(position, teamOf(seat)) : scoreOf(position, seat),
  ]));
  const quitters = leavers.filter(({ excused }) => !excused).map(({ seat }) => seat).reverse();
  const places = seatsOf(position).map((seat) => {
    if (!stayed.includes(seat)) {
      return quitters.includes(seat) ? scores.size + 1 + quitters.indexOf(seat) : null;
    }
    return 1 + [...scores.values()].filter((score) => score > scores.get(partyOf(seat))!).length;
  });
  const first = stayed.filter((seat) => places[seat] === 1);
  return { winner: new Set(first.map(partyOf)).size === 1 ? first[0]! : null, reason, places };
}

/** For the record: what `hunter` did in a seat after its player had left is not theirs. */
export function ownTally(position: Position, seat: Seat): Tally {
  const leaver = position.melee?.leavers.find((each) => each.seat === seat);
  if (!leaver) return tallyOf(position, seat);
  return tallyOf(
    { ...position, outcome: null, shots: position.shots.slice(0, leaver.afterShots) },
    seat,
  );
}

/** One dealing of the whole room into melees. */
export interface Deal {
  readonly id: number;
  readonly startedAt: number;
}

export interface DealStanding {
  readonly player: PlayerId;
  readonly rank: number;
  readonly score: number;
}

/** As few tables as hold everyone, none with more than one player more than another. */
export function shareOut<Someone>(
  players: readonly Someone[],
  seats: number,
  random: Random,
): Someone[][] {
  const mixed = players.map((player) => ({ player, lot: random() })).sort((a, b) => a.lot - b.lot);
  const tables = Math.ceil(players.length / seats);
  return [...Map.groupBy(mixed, (_, at) => at % tables).values()]
    .map((table) => table.map(({ player }) => player));
}
