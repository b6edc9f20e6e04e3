// One player who repeats one action as fast as the server answers, whatever it answers.
const AT_ONCE = 2;

const [origin, action, ...ended] = Deno.args as [string, string, ...string[]];
let cookie = "";
let count = 0;

async function send(path: string, form?: string): Promise<string> {
  const response = await fetch(origin + path, {
    method: form === undefined ? "GET" : "POST",
    headers: { cookie },
    body: form,
    redirect: "manual",
  });
  cookie ||= response.headers.getSetCookie()[0]?.split(";")[0] ?? "";
  await response.arrayBuffer();
  return response.headers.get("location") ?? "/matches/NONE";
}

await send("/players", `name=Pest ${action}`);
const placing = await send("/matches", "opponent=cadet");

const ACTIONS: Record<string, () => Promise<unknown>> = {
  offers: async () => await send(`${await send("/matches", "opponent=human")}/cancel`, ""),
  ownRules: () => send("/matches", "opponent=human&size=7&touching=off&ships=4,4,3,3,3,2,2,2"),
  renames: () => send("/account/name", `name=Pest ${count++}`),
  random: () => send(`${placing}/fleet`, "fleet=random"),
  reviews: () => send(`${ended[count++ % ended.length]}/review?hiding`),
  practice: () => send(`/practice/S${count++}/20`),
  pages: () => send("/projector"),
  programs: () => send("/bots/editor", `language=python&source=${"x".repeat(60_000)}${count++}`),
};

console.log("looping");
await Promise.all(Array.from({ length: AT_ONCE }, async () => {
  while (true) await ACTIONS[action]!();
}));
