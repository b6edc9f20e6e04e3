// The long run of the simulation, `deno task test:room`. STEPS in all are shared between SEEDS seeds,
// from FIRST_SEED on, with JOBS processes at a time. TURNS=1 reads every page after every step.
import { simulate, stepsIn, TURNS } from "./simulate.ts";

function setting(name, usual) {
  const value = Number(Deno.env.get(name) ?? usual);
  if (Number.isInteger(value) && value > 0) return value;
  console.error(`${name} must be a whole number above 0, not “${Deno.env.get(name)}”.`);
  Deno.exit(2);
}

async function inOwnProcess({ seed, steps, turns }) {
  const { success, stdout } = await new Deno.Command(Deno.execPath(), {
    args: ["task", "--quiet", "test:room", ...[seed, steps, turns].map(String)],
    stderr: "inherit",
  }).output();
  if (success) return JSON.parse(new TextDecoder().decode(stdout));
  return { tally: {}, fault: `Seed ${seed}: its process failed` };
}

async function runAll() {
  const [seeds, first, turns] = [
    setting("SEEDS", 20),
    setting("FIRST_SEED", 1),
    setting("TURNS", TURNS),
  ];
  const steps = Math.ceil(setting("STEPS", 200_000) / seeds);
  const waiting = Array.from({ length: seeds }, (_, at) => first + at);
  const all = {};
  let faults = 0;

  async function work() {
    for (let seed; (seed = waiting.shift());) {
      const { tally, fault } = await inOwnProcess({ seed, steps, turns });
      for (const [step, count] of Object.entries(tally)) all[step] = (all[step] ?? 0) + count;
      if (fault) faults++;
      console.log(fault ?? `Seed ${seed}: no fault in ${stepsIn(tally)} steps`);
    }
  }
  // The server rests between slices of its heavy work, which leaves a core time for one more.
  const jobs = setting("JOBS", navigator.hardwareConcurrency + 1);
  await Promise.all(Array.from({ length: jobs }, work));

  const rarest = Object.entries(all).sort(([, a], [, b]) => a - b).slice(0, 5);
  console.log("The rarest steps:");
  for (const [step, count] of rarest) console.log(`${String(count).padStart(7)} × ${step}`);
  console.log(`${stepsIn(all)} steps over ${seeds} seeds. Seeds with a fault: ${faults}.`);
  return faults;
}

const [seed, steps, turns] = Deno.args.map(Number);
if (seed) console.log(JSON.stringify(await simulate({ seed, steps, turns })));
else if (await runAll() > 0) Deno.exit(1);
