import { StartError } from "./start_error.ts";
import { words } from "./words.ts";

export interface Launch {
  readonly os: string;
  /** Whether this is a compiled executable, the only kind that can be double-clicked. */
  readonly standalone: boolean;
  readonly hasKeyboard: boolean;
  /** The `PROMPT` variable, which cmd.exe sets and Explorer does not. */
  readonly prompt: string | undefined;
}

/** Windows closes a double-clicked program's window as it exits, and the error goes with it. */
export function windowMayVanish({ os, standalone, hasKeyboard, prompt }: Launch): boolean {
  return os === "windows" && standalone && hasKeyboard && prompt === undefined;
}

export function giveUp(error: unknown): never {
  console.error(error instanceof StartError ? error.message : error);
  const launch: Launch = {
    os: Deno.build.os,
    standalone: Deno.build.standalone,
    hasKeyboard: Deno.stdin.isTerminal(),
    prompt: Deno.env.get("PROMPT"),
  };
  if (windowMayVanish(launch)) alert(words.closeWhenRead);
  Deno.exit(1);
}
