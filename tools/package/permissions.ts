import config from "../../deno.json" with { type: "json" };

/** Taken from the `serve` task, so that no way of running Armada may do more than that one. */
export const PERMISSIONS: readonly string[] = config.tasks.serve.split(" ")
  .filter((word) => word.startsWith("--allow-") || word === "--no-prompt");
