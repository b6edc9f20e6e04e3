import { PROJECT_ROOT } from "../server_process.ts";
import { ToolError } from "../tool_error.ts";

export class MissingProgram extends ToolError {}

/** Runs a program in the project's folder, and returns what it said. */
export async function run(
  program: string,
  args: readonly string[],
  env: Record<string, string> = {},
): Promise<{ stdout: string; stderr: string }> {
  const command = new Deno.Command(program, {
    args: [...args],
    cwd: PROJECT_ROOT,
    env: { NO_COLOR: "1", RUST_BACKTRACE: "0", ...env },
  });
  const text = (bytes: Uint8Array): string => new TextDecoder().decode(bytes).trim();
  try {
    const { success, stdout, stderr } = await command.output();
    if (success) return { stdout: text(stdout), stderr: text(stderr) };
    throw new ToolError(`${program} ${args[0]} failed:\n${text(stderr)}`);
  } catch (error) {
    if (!(error instanceof Deno.errors.NotFound)) throw error;
    throw new MissingProgram(`This needs ${program}: install it, or add its folder to the PATH.`);
  }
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
