// Runs Deno on test code, which imports @std: `with_std.ts SUBCOMMAND [flags and paths]`.
import config from "../deno.json" with { type: "json" };

/** They stand in for JSR's packages on a machine that cannot reach it. */
const ADAPTERS = {
  "@std/assert": "./tests/support/std/assert.ts",
  "@std/testing/bdd": "./tests/support/std/bdd.ts",
};

/** Git ignores it. It must lie beside deno.json, or Deno reads that one for the project's files. */
const CONFIG_WITHOUT_JSR = "deno.no-jsr.json";

async function stdIsCached(): Promise<boolean> {
  const args = ["run", "--cached-only", "--no-lock", "tests/support/std/probe.ts"];
  return (await new Deno.Command(Deno.execPath(), { args }).output()).success;
}

async function writeConfigWithoutJsr(): Promise<void> {
  const fromNpm = Object.entries(config.imports).filter(([, to]) => to.startsWith("npm:"));
  const imports = { ...Object.fromEntries(fromNpm), ...ADAPTERS };
  const draft = await Deno.makeTempFile({ dir: "." });
  await Deno.writeTextFile(
    draft,
    JSON.stringify({ imports, unstable: config.unstable, lock: false }),
  );
  // Another run may be reading it.
  await Deno.rename(draft, CONFIG_WITHOUT_JSR);
}

/** What Deno needs in order to find @std. */
export async function stdFlags(): Promise<string[]> {
  if (await stdIsCached()) return [];
  await writeConfigWithoutJsr();
  return ["--no-remote", "--config", CONFIG_WITHOUT_JSR];
}

/** Gives the exit code. */
export async function denoWithStd(
  [subcommand = "test", ...rest]: readonly string[],
): Promise<number> {
  const args = [subcommand, ...await stdFlags(), ...rest];
  return (await new Deno.Command(Deno.execPath(), { args }).spawn().status).code;
}

if (import.meta.main) Deno.exit(await denoWithStd(Deno.args));
