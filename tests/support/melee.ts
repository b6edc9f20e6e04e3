import { QUICK_FLEET } from "./client.ts";

/** Every cell of `QUICK_FLEET`, ship by ship. Columns E to G are open water. */
export const QUICK_CELLS = "A1 B1 C1 D1 A3 B3 C3 A5 B5 A7 B7".split(" ");

/** As long as a name can be, and alike for as long as can be. */
export const LONG_NAMES = ["Rizky", "Fajar", "Wahyu", "Ilham", "Dimas", "Bagus"]
  .map((name) => `Muhammad ${name} Wicaksono`);

export const meleeView = (server, match, player = null) =>
  server.room.matches.view(player, match.slice(9));

/** Seats these clients in order, each with `fleet` unless `fleets` has another for their seat. */
export async function startMelee(
  [creator, ...others],
  { fleet = QUICK_FLEET, ...fields } = {},
  fleets = [],
) {
  const match = await creator.do("/matches", { seats: others.length + 1, clock: 600, ...fields });
  for (const player of others) await player.do(`${match}/join`);
  for (const [seat, player] of [creator, ...others].entries()) {
    await player.lockIn(match, fleets[seat] ?? fleet);
  }
  return match;
}

/** The seat on turn, as a page marks it; null outside the battle. */
export function turnIn(html) {
  const seat = /id="table"[^>]*data-turn="(\d)"/.exec(html)?.[1];
  return seat === undefined ? null : Number(seat);
}

/** The seats that a player's page says can be fired at. */
export function openSeatsIn(html) {
  const seats = [...html.matchAll(/data-bar="(\d)" class="bar open"/g)].map(([, seat]) => seat);
  return [...new Set(seats)].map(Number);
}

/** The first of `cells` that nobody has fired at on this seat's board. */
export function openCellIn(html, seat, cells) {
  return cells.find((cell) => new RegExp(`id="seat${seat}-${cell}"[^>]*"unknown"`).test(html));
}
