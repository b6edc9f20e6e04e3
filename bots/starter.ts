// An Armada bot. Run it with:  deno run --allow-net starter.ts [matches] [level] [sea|classic]
// or, to enter the host's tournament:  deno run --allow-net starter.ts tournament
const API = "http://127.0.0.1:1234/api/v1";
const NAME = "TypeScript"; // Give your bot a name. If it is taken, a number is added.

/** IMPROVE ME. board[row][column] is  . unknown   o miss   - known water   x hit   # sunk */
function chooseCell(board: string[]): string {
  const unknown = board.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => mark === "." ? `${"ABCDEFGHIJ"[column]}${row + 1}` : [])
  );
  return unknown[Math.floor(Math.random() * unknown.length)]!; // First idea: fire next to an x.
}

const SITE = API.slice(0, -"/api/v1".length);

interface Match {
  code: string;
  version: number;
  phase: string;
  seat: number;
  turn: number | null;
  winner: number | null;
  players: { ready: boolean; board: string[] }[];
  shots: { seat: number; result: string }[];
}

interface Tournament {
  running: boolean;
  status: string | null;
  match: string | null;
}

interface Bot {
  name: string;
  token: string;
  matches: { code: string }[];
}

type Answer<Body> = Body & { error?: string; message?: string };

/** Gives the server's answer, or nothing if there is none just now. */
async function send<Body>(
  path: string,
  token: string,
  body?: object,
): Promise<Answer<Body> | undefined> {
  try {
    const response = await fetch(API + path, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", Authorization: `Bearer ${token}` },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(40_000),
    });
    const answer = await response.json();
    return response.status < 500 ? answer : undefined;
  } catch (error) {
    if (error instanceof Deno.errors.NotCapable) throw error;
  }
}

/** Keeps trying until the server answers. A refusal ends the program, unless it is expected. */
async function call<Body = Match>(
  path: string,
  token: string,
  body?: object,
  { expected = "", ifLost = "" } = {},
): Promise<Answer<Body>> {
  let answer = await send<Body>(path, token, body);
  if (!answer) console.log(`No answer from ${SITE}. Waiting for it; Ctrl+C stops.`);
  while (!answer || answer.error === "too-fast" || answer.error === "too-many-players") {
    // A shot may have landed all the same: look, do not repeat.
    if (!answer && ifLost) [path, body] = [ifLost, undefined];
    await sleep(1000);
    answer = await send<Body>(path, token, body);
  }
  if (answer.error && answer.error !== expected) stop(answer.message);
  return answer;
}

function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

function stop(message?: string): never {
  console.error(message);
  Deno.exit(1);
}

/** Gives the token of the last run. Only if the server does not know it, registers anew. */
async function signIn(): Promise<string> {
  // Deno keeps a localStorage for each program, and asks no permission for it.
  const last: Bot = JSON.parse(localStorage.getItem(NAME) ?? "null") ?? { name: NAME, token: "" };
  const me = await call("/me", last.token, undefined, { expected: "bad-token" });
  if (!me.error) return last.token;
  const register = (name: string) =>
    call<Bot>("/players", "", { name }, { expected: "name-taken" });
  let bot = await register(last.name);
  while (bot.error) {
    bot = await register(`${NAME.slice(0, 19)} ${Math.floor(Math.random() * 10_000)}`);
  }
  localStorage.setItem(NAME, JSON.stringify(bot));
  return bot.token;
}

/** Plays one match, from wherever it stands. */
async function play(code: string, token: string): Promise<Match> {
  const path = `/matches/${code}`;
  console.log(SITE + path);
  const careful = { expected: "match-over", ifLost: path };
  let match = await call(path, token);
  const me = match.seat;
  while (match.phase !== "over") {
    if (!match.players[me]!.ready) {
      match = await call(`${path}/fleet`, token, { fleet: "random" }, careful);
    } else if (match.turn === me) {
      const cell = chooseCell(match.players[1 - me]!.board);
      match = await call(`${path}/shots`, token, { cell }, careful);
    } else {
      match = await call(`${path}?after=${match.version}`, token); // waits for a change
    }
    if (match.error) match = await call(path, token); // The bell has rung, or the opponent has left.
  }
  return match;
}

/** Waits for a tournament, and plays every match that it gives us. */
async function playTournament(token: string): Promise<Match[]> {
  const join = () => call("/tournament/join", token, {}, { expected: "no-tournament" });
  console.log("Waiting for a tournament. Ctrl+C stops.");
  while ((await join()).error) await sleep(2000);
  const played = [];
  while (true) {
    const { match, running, status } = await call<Tournament>("/tournament?wait", token);
    if (match) played.push(await play(match, token));
    else if (running && status === "absent") await join();
    else if (!running || status !== "playing") return played;
  }
}

/** Not the misses: a better bot lasts longer before it loses, and so may miss more often. */
function report(played: Match[], where: string): void {
  const wins = played.filter(({ seat, winner }) => winner === seat);
  const fired = played.flatMap(({ seat, shots }) => shots.filter((shot) => shot.seat === seat));
  const hits = fired.filter(({ result }) => result !== "miss");
  const rate = (some: unknown[], all: unknown[]) =>
    `${Math.round(100 * some.length / Math.max(all.length, 1))}%`;
  console.log(
    `${played.length} matches ${where}: win rate ${rate(wins, played)}, hit rate ${
      rate(hits, fired)
    }`,
  );
}

const [count = "10", opponent = "hunter", rules = "sea"] = Deno.args.map((word) =>
  word.toLowerCase()
);
if (!/^(0*[1-9]\d*|tournament)$/.test(count)) {
  stop(`"${count}" is not a number of matches. Try:  starter.ts 10 hunter`);
}
const token = await signIn();
const { name, matches } = await call<Bot>("/me", token);
console.log(`Playing as ${name}. Every bot's record is at ${SITE}/bots`);
// Stopped runs leave matches behind, and 20 is the limit.
for (const { code } of matches.slice(0, -10)) {
  await call(`/matches/${code}/resign`, token, {}, { expected: "match-over" });
}

if (count === "tournament") {
  report(await playTournament(token), "in the tournament");
} else {
  const played = [];
  while (played.length < Number(count)) {
    const { code } = await call("/matches", token, { opponent, rules });
    played.push(await play(code, token));
  }
  report(played, `against ${opponent}`);
}
