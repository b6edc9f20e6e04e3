// An Armada bot. Run it with:  deno run --allow-net starter.ts [matches] [level] [sea|classic]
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
  players: { board: string[] }[];
  shots: { seat: number; result: string }[];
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
    await new Promise((resolve) => setTimeout(resolve, 1000));
    answer = await send<Body>(path, token, body);
  }
  if (answer.error && answer.error !== expected) stop(answer.message);
  return answer;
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

async function play(opponent: string, rules: string, token: string): Promise<Match> {
  const { code, seat: me } = await call("/matches", token, { opponent, rules });
  const path = `/matches/${code}`;
  console.log(SITE + path);
  let match = await call(`${path}/fleet`, token, { fleet: "random" });
  while (match.phase !== "over") {
    if (match.turn === me) {
      const cell = chooseCell(match.players[1 - me]!.board);
      match = await call(`${path}/shots`, token, { cell }, { ifLost: path });
    } else {
      match = await call(`${path}?after=${match.version}`, token); // waits for a change
    }
  }
  return match;
}

const [count = "10", opponent = "hunter", rules = "sea"] = Deno.args;
if (!/^0*[1-9]\d*$/.test(count)) {
  stop(`"${count}" is not a number of matches. Try:  starter.ts 10 hunter`);
}
const token = await signIn();
const { name, matches } = await call<Bot>("/me", token);
console.log(`Playing as ${name}. Every bot's record is at ${SITE}/bots`);
// Stopped runs leave matches behind, and 20 is the limit.
for (const { code } of matches.slice(0, -10)) {
  await call(`/matches/${code}/resign`, token, {}, { expected: "match-over" });
}

let [wins, misses] = [0, 0];
for (let played = 0; played < Number(count); played++) {
  const { seat, winner, shots } = await play(opponent, rules, token);
  if (winner === seat) wins++;
  misses += shots.filter((shot) => shot.seat === seat && shot.result === "miss").length;
}

const [rate, mean] = [Math.round(100 * wins / Number(count)), (misses / Number(count)).toFixed(1)];
console.log(`${count} matches against ${opponent}: win rate ${rate}%, mean misses ${mean}`);
