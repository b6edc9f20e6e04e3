// Deno's own server can cap neither a socket's message nor a request's time, so this is Node's.
import { getRequestListener, RequestError } from "@hono/node-server";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import process from "node:process";
import { Connections } from "./connections.ts";
import { type App, type Bindings, Upgrades } from "./upgrades.ts";

export interface Server {
  readonly port: number;
  /** Stops listening, and resolves when the last answer has been given. */
  close(): Promise<void>;
}

/** How long a request may take to arrive. The longest is a class list, on a bad network. */
export const PATIENCE = { headersMs: 10_000, requestMs: 30_000 };

/** The same for a backup that the host uploads. */
const UPLOAD_MS = 30 * 60_000;

const uploads = new WeakSet<object>();

/** Lifts the limit of `PATIENCE` from this request. */
export function waitLongerFor(incoming: Bindings["incoming"]): void {
  uploads.add(incoming);
}

export async function startServer(
  app: App,
  address: { readonly host: string; readonly port: number },
  report: (error: unknown) => void,
  { headersMs, requestMs } = PATIENCE,
): Promise<Server> {
  const server = createServer({
    headersTimeout: headersMs,
    requestTimeout: UPLOAD_MS,
    connectionsCheckingInterval: headersMs / 4,
    // Idle connections are left to `Connections`, so that a shot seldom has to open a new one.
    keepAliveTimeout: 0,
    requireHostHeader: false,
    // Java and curl offer HTTP/2 by the same header, and must get a plain answer.
    shouldUpgradeCallback: ({ headers }: IncomingMessage) =>
      headers.upgrade?.toLowerCase() === "websocket",
  });
  const connections = new Connections(server, report);
  const upgrades = new Upgrades(app, connections, report);
  const answer = getRequestListener((request, bindings) => app(request, bindings), {
    hostname: "localhost",
    // The library's own answer to an error prints it with `console`, which can block.
    errorHandler(error): Response {
      if (error instanceof RequestError) return new Response(error.message, { status: 400 });
      report(error);
      return new Response("Internal Server Error", { status: 500 });
    },
  });
  // Node has one time limit for all requests, so the shorter one is kept here.
  const arriving = new Map<Socket, { incoming: IncomingMessage; at: number }>();
  function timeIfArriving(incoming: IncomingMessage): void {
    if (!incoming.complete) arriving.set(incoming.socket, { incoming, at: performance.now() });
  }
  const sweeping = setInterval(() => {
    for (const [socket, { incoming, at }] of arriving) {
      if (incoming.complete || socket.destroyed || uploads.has(incoming)) arriving.delete(socket);
      else if (performance.now() - at > requestMs) socket.destroy();
    }
  }, headersMs / 4);
  Deno.unrefTimer(sweeping);
  server.on("request", (incoming, outgoing) => {
    connections.noteRequest(incoming.socket);
    // Most have come whole by then. To hold on to those would keep them from being collected young.
    process.nextTick(timeIfArriving, incoming);
    // Only what may be cached needs a date.
    outgoing.sendDate = incoming.method !== "POST";
    answer(incoming, outgoing);
  });
  server.on("upgrade", (incoming, _socket, head) => upgrades.answer(incoming, head));
  await once(server.listen(address), "listening");
  connections.watch();
  return {
    port: (server.address() as AddressInfo).port,
    close(): Promise<void> {
      clearInterval(sweeping);
      connections.stop();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}
