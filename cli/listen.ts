import { type Server, startServer } from "../routes/server/server.ts";
import type { App } from "../routes/server/upgrades.ts";
import type { Flags } from "./flags.ts";
import { StartError } from "./start_error.ts";

export const ALL_INTERFACES = "0.0.0.0";

export async function listen(
  { port, host }: Flags,
  app: App,
  report: (error: unknown) => void,
): Promise<Server> {
  try {
    return await startServer(app, { port, host: host ?? ALL_INTERFACES }, report);
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === "EADDRINUSE") {
      throw new StartError(`Port ${port} is already in use; choose another with --port.`);
    }
    if (code === "EACCES") {
      throw new StartError(`This user may not use port ${port}; choose another with --port.`);
    }
    if (host === undefined) throw error;
    throw new StartError(`"${host}" is not an address of this machine; correct or drop --host.`);
  }
}
