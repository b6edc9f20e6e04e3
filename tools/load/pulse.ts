// Asks for `/health` again and again, and prints the milliseconds that the slowest answer took.
import { setTimeout as sleep } from "node:timers/promises";

const [origin, forMs] = Deno.args;
const ask = async (): Promise<string> => await (await fetch(`${origin}/health`)).text();

await ask();
console.log("asking");
let slowest = 0;
for (const until = performance.now() + Number(forMs); performance.now() < until; await sleep(2)) {
  const askedAt = performance.now();
  await ask();
  slowest = Math.max(slowest, performance.now() - askedAt);
}
console.log(`slowest ${slowest}`);
