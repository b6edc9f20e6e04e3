import { type Server, startServer } from "../routes/server/server.ts";
import type { App } from "../routes/server/upgrades.ts";
import type { Flags } from "./flags.ts";
import { Occupied, StartError } from "./start_error.ts";
import { words } from "./words.ts";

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
    if (code === "EADDRINUSE") throw new Occupied(words.portTaken({ port }));
    if (code === "EACCES") throw new StartError(words.portForbidden({ port }));
    if (host === undefined) throw error;
    throw new StartError(words.notOurAddress({ host }));
  }
}
