// An Armada bot. Run it with:  deno run --allow-net starter.ts [matches] [level] [sea|classic]
const API = "http://127.0.0.1:1234/api/v1";

/** IMPROVE ME. board[row][column] is  . unknown   o miss   - known water   x hit   # sunk */
function chooseCell(board: string[]): string {
  const unknown = board.flatMap((marks, row) =>
    [...marks].flatMap((mark, column) => mark === "." ? `${"ABCDEFGHIJ"[column]}${row + 1}` : [])
  );
  return unknown[Math.floor(Math.random() * unknown.length)]!; // First idea: fire next to an x.
}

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

async function call<Answer = Match>(path: string, token: string, body?: object): Promise<Answer> {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const method = body ? "POST" : "GET";
  const response = await fetch(API + path, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (response.ok) return answer;
  if (answer.error !== "too-fast") throw new Error(answer.message);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return call(path, token, body);
}

const [count = "10", opponent = "hunter", rules = "sea"] = Deno.args;
const name = `TypeScript ${Math.floor(Math.random() * 1_000_000)}`;
const { token } = await call<{ token: string }>("/players", "", { name });
let [wins, misses] = [0, 0];

for (let played = 0; played < Number(count); played++) {
  const { code, seat: me } = await call("/matches", token, { opponent, rules });
  const path = `/matches/${code}`;
  let match = await call(`${path}/fleet`, token, { fleet: "random" });
  while (match.phase !== "over") {
    match = match.turn === me
      ? await call(`${path}/shots`, token, { cell: chooseCell(match.players[1 - me]!.board) })
      : await call(`${path}?after=${match.version}`, token); // waits for a change
  }
  if (match.winner === me) wins++;
  misses += match.shots.filter((shot) => shot.seat === me && shot.result === "miss").length;
}

const [rate, mean] = [Math.round(100 * wins / Number(count)), (misses / Number(count)).toFixed(1)];
console.log(`${count} matches against ${opponent}: win rate ${rate}%, mean misses ${mean}`);
