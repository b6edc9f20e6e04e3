import { SEA_CELLS, startBattle } from "./client.ts";

export const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

/** A host with two classes, of which 7A is on. `a` and `b` are their paths. */
export async function school(server) {
  const host = await server.host();
  const list = "NIS;Nama\n007;Ayu Lestari\n008;Budi Santoso\n009;Citra Dewi\n010;Dani Putra";
  const a = await host.do("/host/classes", { name: "7A", list });
  const b = await host.do("/host/classes", { name: "7B", list: "Eka Sari\nFajar Nugroho" });
  await host.do(`${a}/start`);
  const idOf = (name) => server.database.get("SELECT id FROM players WHERE name = ?", name).id;
  return { host, a, b, idOf };
}

/** A rated match, in which `loser` hits with 10 of 11 shots. */
export async function playOut(match, winner, loser) {
  if (await winner.isOnTurn(match)) await winner.fire(match, "A7");
  await loser.fire(match, ...SEA_CELLS.slice(0, 10), "A7");
  await winner.fire(match, ...SEA_CELLS);
}

export async function beat(winner, loser) {
  const { match } = await startBattle(winner, loser);
  await playOut(match, winner, loser);
  return match;
}

/** The rows of a CSV file in which no value has a comma. */
export async function rowsOf(client, path) {
  return (await client.page(path)).trim().split("\r\n").map((row) =>
    row.replaceAll('"', "").split(",")
  );
}
