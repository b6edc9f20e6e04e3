import type { Flags } from "./flags.ts";
import { StartError } from "./start_error.ts";

export const ALL_INTERFACES = "0.0.0.0";

export type Server = Deno.HttpServer<Deno.NetAddr>;

export function listen(
  { port, host }: Flags,
  handler: Deno.ServeHandler<Deno.NetAddr>,
  report: (error: unknown) => void,
): Server {
  // Without this undocumented switch, Deno keeps a buffer the size of a whole board per socket.
  Deno.env.set("DENO_USE_WRITEV", "1");
  // Deno's own answer to an error prints it with `console`, which can block.
  const onError = (error: unknown): Response => {
    report(error);
    return new Response("Internal Server Error", { status: 500 });
  };
  try {
    return Deno.serve(
      { port, hostname: host ?? ALL_INTERFACES, onListen: () => {}, onError },
      handler,
    );
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new StartError(`Port ${port} is already in use; choose another with --port.`);
    }
    if (error instanceof Deno.errors.PermissionDenied) {
      throw new StartError(`This user may not use port ${port}; choose another with --port.`);
    }
    if (host === undefined) throw error;
    throw new StartError(`"${host}" is not an address of this machine; correct or drop --host.`);
  }
}
