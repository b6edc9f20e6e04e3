import { PROJECT_ROOT } from "../server_process.ts";
import { ToolError } from "../tool_error.ts";

/** Runs a program in the project's folder, and returns what it said on standard error. */
export async function run(
  program: string,
  args: readonly string[],
  env: Record<string, string> = {},
): Promise<string> {
  const { success, stderr } = await new Deno.Command(program, {
    args: [...args],
    cwd: PROJECT_ROOT,
    env: { NO_COLOR: "1", RUST_BACKTRACE: "0", ...env },
  }).output();
  const said = new TextDecoder().decode(stderr).trim();
  if (success) return said;
  throw new ToolError(`${program} ${args[0]} failed:\n${said}`);
}

export async function inScratchFolder<Value>(
  work: (folder: string) => Promise<Value>,
): Promise<Value> {
  const folder = await Deno.makeTempDir({ prefix: "armada " });
  try {
    return await work(folder);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
}
