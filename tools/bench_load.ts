// `deno task bench:load`: what the server costs, beside a bare baseline in the same run.
import { measureBusyRoom } from "./load/busy_room.ts";
import { printAndExit, wantsQuick } from "./load/command.ts";
import { measureHistory } from "./load/history.ts";
import { measureSaturation } from "./load/saturation.ts";
import { measureSchool } from "./load/school.ts";

const FULL = {
  saturating: 100,
  rounds: 6,
  school: 1000,
  seconds: 12,
  finished: 10_000,
  others: 40,
  stored: [1000, 100_000],
} as const;
const QUICK = {
  saturating: 10,
  rounds: 2,
  school: 20,
  seconds: 1,
  finished: 100,
  others: 2,
  stored: [20, 200],
} as const;

const size = wantsQuick("bench:load") ? QUICK : FULL;
if (Deno.build.os !== "linux") {
  console.error(
    "This benchmark reads the server's CPU time and memory from /proc, so it needs Linux.",
  );
  Deno.exit(1);
}

console.error(`Saturating with ${size.saturating} matches…`);
const saturation = await measureSaturation(size.saturating, size.rounds);
console.error(`Pacing ${size.school} matches, then finishing ${size.finished} more…`);
const school = await measureSchool(size.school, size.seconds, size.finished);
console.error("Playing in a quiet room and a busy one…");
const room = await measureBusyRoom(size.others, size.seconds);
console.error(`Starting with ${size.stored.join(" and ")} stored matches…`);
const [few, many] = [await measureHistory(size.stored[0]), await measureHistory(size.stored[1])];

printAndExit({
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
});
