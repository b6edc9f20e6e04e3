import { cpus } from "node:os";

/** Reads a server benchmark's flags, or ends the process. True for a toy size. */
export function wantsQuick(task: string): boolean {
  const usage = `Usage: deno task ${task} [--json] [--quick]

  --json    print the figures as JSON, and nothing else on standard output
  --quick   a toy size, which shows only that the benchmark runs`;
  const unknown = Deno.args.find((flag) => !["--json", "--quick", "--help", "--"].includes(flag));
  if (unknown || Deno.args.includes("--help")) {
    console.error(unknown ? `There is no flag "${unknown}".\n\n${usage}` : usage);
    Deno.exit(unknown ? 1 : 0);
  }
  return Deno.args.includes("--quick");
}

export function printAndExit(figures: object): never {
  const machine = `${cpus().length} x ${cpus()[0]?.model}, Deno ${Deno.version.deno}`;
  const rounded = JSON.stringify(
    { ...figures, machine },
    (_, value) => typeof value === "number" ? Number(value.toFixed(2)) : value,
  );
  console.log(Deno.args.includes("--json") ? rounded : JSON.parse(rounded));
  Deno.exit(0);
}
