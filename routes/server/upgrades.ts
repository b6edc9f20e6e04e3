import type { Buffer } from "node:buffer";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import process from "node:process";
// @ts-types="@types/ws"
import { type ServerOptions, type WebSocket, WebSocketServer } from "ws";
import { MAX_BODY_BYTES } from "../../live/runtime/limits.ts";
import type { Connections } from "./connections.ts";

export type { WebSocket };

/**
 * Accepts the socket, or gives nothing if the handshake is broken. After `silenceMs` without so much
 * as a pong, the socket emits "silent" and is cut.
 */
export type Upgrade = (silenceMs: number) => WebSocket | undefined;

/** What the app is given beside each request. */
export interface Bindings {
  readonly incoming: { readonly socket: { readonly remoteAddress?: string } };
  /** Only if the request asks for a WebSocket. */
  readonly upgrade?: Upgrade;
}

export type App = (request: Request, bindings: Bindings) => Response | Promise<Response>;

/** Beyond the megabytes that the system buffers unseen, and above any burst of whole boards. */
export const MAX_BACKLOG_BYTES = 256 * 1024;

const OPTIONS = {
  noServer: true,
  clientTracking: false,
  // A longer message is refused at its header, before any of it is kept.
  maxPayload: MAX_BODY_BYTES,
  maxFragments: 16,
  closeTimeout: 2000,
  autoPong: false,
};

/** Lets the app decide on each request for a WebSocket, as it does on any other. */
export class Upgrades {
  readonly #sockets = new WebSocketServer(OPTIONS as ServerOptions);

  constructor(
    private readonly app: App,
    private readonly connections: Connections,
    private readonly report: (error: unknown) => void,
  ) {}

  async answer(incoming: IncomingMessage, head: Buffer): Promise<void> {
    const { socket } = incoming;
    socket.on("error", destroy);
    let taken = false;
    const upgrade: Upgrade = (silenceMs) => {
      taken = true;
      return this.#accept(incoming, head, silenceMs);
    };
    const status = await this.#statusFor(incoming, upgrade);
    if (taken) return;
    const refusal = `HTTP/1.1 ${status} ${
      STATUS_CODES[status]
    }\r\nConnection: close\r\nContent-Length: 0`;
    socket.end(`${refusal}\r\n\r\n`, () => socket.destroy());
  }

  async #statusFor(incoming: IncomingMessage, upgrade: Upgrade): Promise<number> {
    if (!this.connections.hasRoomForSocket) return 503;
    const url = URL.parse(incoming.url!, "http://localhost");
    if (!url) return 400;
    try {
      const headers = Object.entries(incoming.headers).map((
        [name, value],
      ) => [name, String(value)]);
      const response = await this.app(new Request(url, { headers }), { incoming, upgrade });
      return response.status;
    } catch (error) {
      this.report(error);
      return 500;
    }
  }

  #accept(incoming: IncomingMessage, head: Buffer, silenceMs: number): WebSocket | undefined {
    let accepted: WebSocket | undefined;
    this.#sockets.handleUpgrade(incoming, incoming.socket, head, (socket) => accepted = socket);
    if (accepted) {
      this.connections.noteUpgrade(incoming.socket);
      watchOver(accepted, silenceMs);
    }
    return accepted;
  }
}

/** Not a closure, which would keep the request in memory for as long as its socket. */
function destroy(this: Socket): void {
  this.destroy();
}

function watchOver(socket: WebSocket, silenceMs: number): void {
  let silentRounds = 0;
  const heard = (): void => void (silentRounds = 0);
  const timer = setInterval(() => {
    if (silentRounds++ === 0) return;
    if (silentRounds < 4) return socket.ping();
    socket.emit("silent");
    socket.terminate();
  }, silenceMs / 4);
  socket.on("message", heard).on("pong", heard).on("close", () => clearInterval(timer));
  // While a socket closes, the library reads whatever else is sent, and that is garbage to collect.
  const stopReading = (): void => void process.nextTick(() => socket.pause());
  socket.on("error", stopReading).on("message", (data: Buffer) => {
    if (data.length > 0 && socket.readyState !== socket.OPEN) stopReading();
  });
  // Pongs that nobody reads would pile up.
  socket.on(
    "ping",
    (data) => socket.bufferedAmount > MAX_BACKLOG_BYTES ? socket.terminate() : socket.pong(data),
  );
}
