// `deno task bench:load`: what the server costs, beside a bare baseline in the same run.
import { cpus } from "node:os";
import { measureBusyRoom } from "./load/busy_room.ts";
import { measureHistory } from "./load/history.ts";
import { measureSaturation } from "./load/saturation.ts";
import { measureSchool } from "./load/school.ts";
import { measureTerm } from "./load/term.ts";

const USAGE = `Usage: deno task bench:load [--json] [--quick]

  --json    print the figures as JSON, and nothing else on standard output
  --quick   a toy size, which shows only that the benchmark runs`;

const FULL = {
  saturating: 100,
  rounds: 6,
  school: 1000,
  seconds: 12,
  finished: 10_000,
  others: 40,
  stored: [1000, 100_000],
  classes: 30,
  inTerm: 50_000,
} as const;
const QUICK = {
  saturating: 10,
  rounds: 2,
  school: 20,
  seconds: 1,
  finished: 100,
  others: 2,
  stored: [20, 200],
  classes: 2,
  inTerm: 20,
} as const;

const unknown = Deno.args.find((flag) => !["--json", "--quick", "--help", "--"].includes(flag));
if (unknown || Deno.args.includes("--help")) {
  console.error(unknown ? `There is no flag "${unknown}".\n\n${USAGE}` : USAGE);
  Deno.exit(unknown ? 1 : 0);
}
if (Deno.build.os !== "linux") {
  console.error(
    "This benchmark reads the server's CPU time and memory from /proc, so it needs Linux.",
  );
  Deno.exit(1);
}
const size = Deno.args.includes("--quick") ? QUICK : FULL;

console.error(`Saturating with ${size.saturating} matches…`);
const saturation = await measureSaturation(size.saturating, size.rounds);
console.error(`Pacing ${size.school} matches, then finishing ${size.finished} more…`);
const school = await measureSchool(size.school, size.seconds, size.finished);
console.error("Playing in a quiet room and a busy one…");
const room = await measureBusyRoom(size.others, size.seconds);
console.error(`Starting with ${size.stored.join(" and ")} stored matches…`);
const [few, many] = [await measureHistory(size.stored[0]), await measureHistory(size.stored[1])];
console.error(`Holding lessons in a school of one class, and of ${size.classes}…`);
const term = await measureTerm(size.classes, size.inTerm);

const figures = {
  cpuRatio: saturation.armada.cpuUsPerShot / saturation.baseline.cpuUsPerShot,
  latencyRatio: school.armada.p50 / school.baseline.p50,
  bytesPerShot: saturation.armada.bytesPerShot,
  rssMb: school.rssMb,
  rssMbWhileFinishing: school.rssMbWhileFinishing,
  saturation,
  latencyMs: { armada: school.armada, baseline: school.baseline },
  room,
  historyRatios: {
    startUp: many.startUp / few.startUp,
    lobby: many.lobby / few.lobby,
    leaderboard: many.leaderboard / few.leaderboard,
  },
  historyMs: { few, many },
  termRatios: {
    startUp: term.many.startUp / term.one.startUp,
    signIn: term.many.signIn / term.one.signIn,
    markbook: term.many.markbook / term.one.markbook,
  },
  termMs: term,
  machine: `${cpus().length} x ${cpus()[0]?.model}, Deno ${Deno.version.deno}`,
};
const rounded = JSON.stringify(
  figures,
  (_, value) => typeof value === "number" ? Number(value.toFixed(2)) : value,
);
console.log(Deno.args.includes("--json") ? rounded : JSON.parse(rounded));
Deno.exit(0);
