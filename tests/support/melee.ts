import { QUICK_FLEET } from "./client.ts";

export const QUICK_CELLS = "A1 B1 C1 D1 A3 B3 C3 A5 B5 A7 B7".split(" ");

export const meleeView = (server, match, player = null) =>
  server.room.matches.view(player, match.slice(9));

/** Seats these people in order, each with `QUICK_FLEET` unless `fleets` has another, and begins. */
export async function startMelee(people, fields = {}, fleets = []) {
  const match = await people[0].do("/matches", { seats: String(people.length), ...fields });
  for (const person of people.slice(1)) await person.do(`${match}/join`);
  for (const [seat, person] of people.entries()) {
    await person.lockIn(match, fleets[seat] ?? QUICK_FLEET);
  }
  return match;
}
