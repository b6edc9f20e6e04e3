import { join } from "node:path";
import { forTwo } from "../../game/seat.ts";
import { Database } from "../../store/database.ts";
import { DATABASE_FILE } from "../../store/disk/backups.ts";
import { ServerProcess } from "../server_process.ts";
import { BrowserTab } from "./browser_tab.ts";
import { Duel } from "./duel.ts";
import { realisticScript } from "./scripts.ts";
import { Stopwatch } from "./stopwatch.ts";

const STARTS = 7;
const REQUESTS = 50;
const MATCHES_PER_PLAYER = 10;

/** Medians, in milliseconds. */
export interface Timings {
  readonly startUp: number;
  readonly lobby: number;
  readonly leaderboard: number;
}

/** Times a server whose database holds this many whole matches, with a rated player for every ten. */
export async function measureHistory(matches: number): Promise<Timings> {
  const folder = await Deno.makeTempDir({ prefix: "armada-bench-" });
  const start = (): Promise<ServerProcess> =>
    ServerProcess.start(["--data", folder, "--no-rate-limit"]);
  const { timed, medians } = new Stopwatch<keyof Timings>();
  try {
    await playOneMatch(await start());
    multiply(join(folder, DATABASE_FILE), matches);
    for (let run = 0; run < STARTS; run++) {
      const server = await timed("startUp", start);
      try {
        const tab = await BrowserTab.signIn(server.port, `Visitor${run}`);
        for (let request = 0; request < REQUESTS; request++) {
          await timed("lobby", () => tab.get("/"));
          await timed("leaderboard", () => tab.get("/leaderboard"));
        }
        tab.close();
      } finally {
        await server.stop("SIGTERM");
      }
    }
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
  return medians();
}

export async function playOneMatch(server: ServerProcess): Promise<void> {
  try {
    const pair = [
      await BrowserTab.signIn(server.port, "A"),
      await BrowserTab.signIn(server.port, "B"),
    ] as const;
    await (await Duel.onArmada(forTwo(...pair), realisticScript)).playOut();
    for (const tab of pair) tab.close();
  } finally {
    await server.stop("SIGTERM");
  }
}

/** Begins a statement that can count from 2 to `last`. */
export function numbers(last: number): string {
  return `WITH RECURSIVE numbers(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${last})`;
}

/** Copies the one real match, log and all, and shares its results among many players. */
function multiply(path: string, matches: number): void {
  const players = Math.ceil(matches / MATCHES_PER_PLAYER);
  const database = new Database(path);
  database.exec(`
    PRAGMA journal_mode = OFF;
    ${numbers(players + 1)} INSERT INTO players (id, kind, name, rating, rated, wins, losses)
      SELECT 100 + n, 'person', 'Pupil ' || n, 900 + n * 7919 % 600, 20, 10, 10 FROM numbers;
    ${numbers(matches)} INSERT INTO matches (id, code, setup, created_at, ended_at, reason)
      SELECT n, 'COPY' || n, setup, created_at, ended_at, reason
      FROM numbers CROSS JOIN matches WHERE id = 1;
    ${numbers(matches)} INSERT INTO events
      SELECT n, sequence, at, event FROM numbers CROSS JOIN events WHERE match_id = 1;
    ${
    numbers(matches)
  } INSERT INTO results (match_id, seat, player_id, ended_at, verdict, place, score, shots, hits, misses, rating_change, fleet)
      SELECT n, seat, 102 + (n + seat) % ${players}, ended_at, verdict, place, score, shots, hits, misses, rating_change, fleet
      FROM numbers CROSS JOIN results WHERE match_id = 1;`);
  database.close();
}
