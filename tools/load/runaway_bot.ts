// A pupil's bug: it asks for its match again and again, with no pause, and ignores every refusal.
const LONGEST_MS = 120_000;
const api = `${Deno.args[0]}/api/v1`;

async function call(path: string, token: string, body?: object): Promise<Record<string, string>> {
  const request = { method: body ? "POST" : "GET", body: JSON.stringify(body) };
  return await (await fetch(api + path, {
    ...request,
    headers: { authorization: `Bearer ${token}` },
  })).json();
}

const { token = "" } = await call("/players", "", { name: "Runaway" });
const { code } = await call("/matches", token, { opponent: "admiral" });
console.log("looping");
while (performance.now() < LONGEST_MS) await call(`/matches/${code}`, token);
