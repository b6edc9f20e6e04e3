import { SEA_CELLS } from "./client.ts";

/** A running tournament, in which the first pairs have just been made. */
export async function entrants(server, names, fields = {}) {
  const host = await server.host();
  await host.do("/host/tournament", { minutes: "10", ...fields });
  const players = [];
  for (const name of names) players.push(await enter(server, name));
  server.time.advance(250);
  return { host, players };
}

export async function enter(server, name) {
  const player = await server.person(name);
  player.id = server.room.players.byName(name).id;
  await player.do("/tournament/join");
  return player;
}

export const viewOf = (server, player) => server.room.matches.unfinishedOf(player.id)[0];
export const matchOf = (server, player) => `/matches/${viewOf(server, player).setup.code}`;

/** The standings as the page shows them: name, points, wins, draws, losses, score, misses. */
export async function shownStandings(server, visitor = server.visitor()) {
  const page = await visitor.page("/tournament");
  return page.split("<tbody>")[1].split("<tr").slice(1).map((row) => [
    /<bdi>(.*?)<\/bdi>/.exec(row)[1],
    ...[...row.matchAll(/<td class="\w*">([\d.]+)</g)].map(([, figure]) => Number(figure)),
  ]);
}

/** Takes a paired match into battle, with `first` on turn. */
export async function engage(server, first, second) {
  const match = matchOf(server, first);
  for (const player of [first, second]) await player.lockIn(match);
  if (await second.isOnTurn(match)) await second.fire(match, "J10");
  return match;
}

/** `loser` first hits `hits` times, and then `winner` sinks everything. */
export async function defeat(server, winner, loser, hits = 5) {
  const match = await engage(server, loser, winner);
  await loser.fire(match, ...SEA_CELLS.slice(0, hits), "A7");
  await winner.fire(match, ...SEA_CELLS);
  return match;
}
