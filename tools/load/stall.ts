import { ServerProcess } from "../server_process.ts";

/**
 * The slowest answer to `/health` in the `ms` from `act` on. It is asked from another process, since
 * this one may be busy reading what `act` sends.
 */
export async function stallDuring(
  origin: string,
  ms: number,
  act: () => Promise<unknown>,
): Promise<number> {
  const command = [Deno.execPath(), "run", "--no-remote", "--allow-net", "tools/load/pulse.ts"];
  const pulse = new ServerProcess([...command, origin, String(ms)]);
  await pulse.waitFor(/asking/);
  await act();
  return Number((await pulse.waitFor(/slowest ([\d.]+)\s/))[1]);
}
