import config from "../../deno.json" with { type: "json" };

const SERVE = config.tasks.serve.split(" ");

/** Taken from the `serve` task, so that no way of running Armada may do more than that one. */
export const PERMISSIONS: readonly string[] = SERVE
  .filter((word) => word.startsWith("--allow-") || word === "--no-prompt");

/** With that task's limits on how fast the heap may grow. */
export const RUN_FLAGS: readonly string[] = [
  ...PERMISSIONS,
  ...SERVE.filter((word) => word.startsWith("--v8-flags")),
];

/** For the bundle in a self-extracting file, which must pick up nothing from where it is started. */
export const BUNDLE_FLAGS: readonly string[] = [
  "--no-config",
  "--no-remote",
  "--no-npm",
  ...RUN_FLAGS,
];
