import { resolve } from "node:path";

/** `deno task` moves to the project's folder, but a typed path means the folder it was typed in. */
export function typedPath(path: string): string {
  return resolve(Deno.env.get("INIT_CWD") ?? ".", path);
}
