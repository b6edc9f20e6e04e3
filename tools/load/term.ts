import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { Database } from "../../store/database.ts";
import { DATABASE_FILE } from "../../store/disk/backups.ts";
import { ServerProcess } from "../server_process.ts";
import { BrowserTab } from "./browser_tab.ts";
import { numbers, playOneMatch } from "./history.ts";
import { stallDuring } from "./stall.ts";
import { Stopwatch } from "./stopwatch.ts";

const PUPILS = 40;
const WEEKS = 12;
const STARTS = 7;
const MARKBOOKS = 10;

export type TermTimings = Record<"startUp" | "signIn" | "markbook", number>;

/**
 * Times the first class of a small school and of a large one, which differ only in how many such
 * classes they have. They take turns, so that a busy moment on the machine falls on both.
 */
export async function measureTerm(
  classes: number,
  matches: number,
  erasingMs: number,
): Promise<{ one: TermTimings; many: TermTimings; erasingStall: number }> {
  const root = await Deno.makeTempDir({ prefix: "armada-bench-" });
  const school = async (name: string, count: number): Promise<School> => {
    const folder = join(root, name);
    await playOneMatch(await start(folder));
    fill(join(folder, DATABASE_FILE), count, Math.ceil(matches / classes) * count);
    return { folder, stopwatch: new Stopwatch() };
  };
  try {
    const [one, many] = [await school("one", 1), await school("many", classes)];
    for (let run = 0; run < STARTS; run++) {
      await holdLesson(one);
      await holdLesson(many);
    }
    const erasingStall = await eraseEverything(many, erasingMs);
    return { one: one.stopwatch.medians(), many: many.stopwatch.medians(), erasingStall };
  } finally {
    await Deno.remove(root, { recursive: true });
  }
}

interface School {
  readonly folder: string;
  readonly stopwatch: Stopwatch<keyof TermTimings>;
}

function start(folder: string): Promise<ServerProcess> {
  return ServerProcess.start(["--data", folder, "--no-rate-limit"]);
}

async function holdLesson({ folder, stopwatch: { timed } }: School): Promise<void> {
  const server = await timed("startUp", () => start(folder));
  try {
    const host = await BrowserTab.asHost(server.port, await server.hostLink());
    await host.submit("/host/classes/1/start");
    const consolePage = gunzipSync((await host.get("/host")).body).toString();
    const code = /data-lesson-code="(\w+)"/.exec(consolePage)![1];
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      const tab = await timed(
        "signIn",
        () => BrowserTab.signIn(server.port, `Pupil+1+${pupil}`, code),
      );
      await tab.submit("/account/sign-out");
      tab.close();
    }
    for (let reading = 0; reading < MARKBOOKS; reading++) {
      await timed("markbook", () => host.get("/host/classes/1/markbook"));
    }
    host.close();
  } finally {
    await server.stop("SIGTERM");
  }
}

/** Gives the longest that the room is blocked in the first `ms`. */
async function eraseEverything({ folder }: School, ms: number): Promise<number> {
  const server = await start(folder);
  try {
    const host = await BrowserTab.asHost(server.port, await server.hostLink());
    return await stallDuring(server.origin, ms, () => host.submit("/host/erase", "confirm=erase"));
  } finally {
    await server.stop("SIGKILL");
  }
}

/**
 * Gives each class a lesson and a tournament a week, and copies of the one real match. The classes'
 * rows are interleaved, as a term leaves them.
 */
function fill(path: string, classes: number, matches: number): void {
  const upTo = (count: number): string => numbers(count + 1);
  const classOf = `(n - 2) % ${classes} + 1`;
  const round = `(n - 2) / ${classes}`;
  const pupilAt = (seat: string): string =>
    `100 + (${round} * 7 + ${seat}) % ${PUPILS} * ${classes} + ${classOf}`;
  const week = `${round} % ${WEEKS} * ${classes} + ${classOf}`;
  const database = new Database(path);
  database.exec(`
    PRAGMA journal_mode = OFF;
    ${upTo(classes)} INSERT INTO classes (id, name) SELECT n - 1, 'Class ' || n FROM numbers;
    ${upTo(classes * PUPILS)} INSERT INTO players (id, kind, name, rating, wins, class_id, role)
      SELECT 99 + n, 'person', 'Pupil ' || (${classOf}) || ' ' || (${round}), 1200, 1, ${classOf},
        'pupil' FROM numbers;
    INSERT INTO pupils SELECT id, id, name, '', '0000' FROM players WHERE role = 'pupil';
    INSERT INTO enrolments (player_id, class_id, after_lesson, opening_rating, rating_before)
      SELECT id, class_id, 0, 1200, 1200 FROM players WHERE role = 'pupil';
    ${upTo(classes * WEEKS)} INSERT INTO lessons (id, class_id, started_at, ended_at)
      SELECT n - 1, ${classOf}, n, n FROM numbers;
    INSERT INTO attendance SELECT lessons.id, players.id FROM lessons JOIN players USING (class_id);
    INSERT INTO tournaments (id, rules, clock, field, bell_at, ended, class_id, lesson_id)
      SELECT lessons.id, setup -> 'rules', 30, 'people', started_at, 1, lessons.class_id,
        lessons.id
      FROM lessons CROSS JOIN matches;
    INSERT INTO entries (tournament_id, player_id, status)
      SELECT lesson_id, player_id, 'playing' FROM attendance;
    ${
    upTo(matches)
  } INSERT INTO matches (id, code, setup, class_id, lesson_id, tournament_id, created_at, ended_at, reason)
      SELECT n, 'COPY' || n, setup, ${classOf}, ${week}, ${week}, created_at, ended_at, reason
      FROM numbers CROSS JOIN matches WHERE id = 1;
    ${upTo(matches)} INSERT INTO events
      SELECT n, sequence, at, event FROM numbers CROSS JOIN events WHERE match_id = 1;
    ${
    upTo(matches)
  } INSERT INTO results (match_id, seat, player_id, class_id, ended_at, verdict, place, points, score, shots, hits, misses, rating_change, fleet)
      SELECT n, seat, ${
    pupilAt("seat")
  }, ${classOf}, ended_at, verdict, place, 2 * (verdict = 'win'), score, shots, hits, misses, rating_change, fleet
      FROM numbers CROSS JOIN results WHERE match_id = 1;`);
  database.close();
}
