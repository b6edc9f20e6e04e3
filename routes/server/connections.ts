import type { Server as HttpServer } from "node:http";
import { type AddressInfo, Server, type Socket } from "node:net";

/** Twenty for each of 400 players. */
const MOST_CONNECTIONS = 8000;
/** Of those that have yet to send a whole request's headers. */
const MOST_UNPROVEN = 1000;
const IDLE_MS = 10 * 60_000;

/** What is kept for the next tier: of the system's limit for connections, and of those for sockets. */
const SHARE = 0.75;
const SPARE_FILES = 4;
const REOPEN_MS = 50;

/**
 * Keeps the connections within what the process can hold, by closing those that matter least: first
 * any that never sent a request, then the longest idle. A page's socket is closed last.
 */
export class Connections {
  // Each is in order of age.
  readonly #unproven = new Set<Socket>();
  readonly #lastRequestAt = new Map<Socket, number>();
  readonly #upgraded = new Set<Socket>();
  #most = MOST_CONNECTIONS;
  /** Counts those that are still closing too, since they hold their files until then. */
  #open = 0;
  #mostEverOpen = 0;
  #sweeping: ReturnType<typeof setInterval> | undefined;
  #reopening: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly server: HttpServer,
    private readonly report: (error: unknown) => void,
  ) {}

  watch(): void {
    const { address: host, port } = this.server.address() as AddressInfo;
    this.server.on("connection", (socket) => {
      this.#admit(socket);
      if (!this.#reopening && isOutOfFiles()) this.#recover(host, port);
    });
    this.server.on("error", (error) => {
      this.report(error);
      if (!this.server.listening) this.#recover(host, port);
    });
    this.#sweeping = setInterval(() => this.#sweep(), IDLE_MS / 10);
  }

  stop(): void {
    clearInterval(this.#sweeping);
    clearTimeout(this.#reopening);
    for (const socket of this.#unproven) socket.destroy();
  }

  noteRequest(socket: Socket): void {
    this.#forget(socket);
    this.#lastRequestAt.set(socket, performance.now());
  }

  /** Some room is always left for requests. A page that gets no socket polls. */
  get hasRoomForSocket(): boolean {
    return this.#upgraded.size < this.#most * SHARE;
  }

  noteUpgrade(socket: Socket): void {
    this.#forget(socket);
    this.#upgraded.add(socket);
  }

  #admit(socket: Socket): void {
    this.#mostEverOpen = Math.max(this.#mostEverOpen, ++this.#open);
    socket.once("close", () => {
      this.#open--;
      this.#forget(socket);
    });
    this.#shed();
    this.#unproven.add(socket);
  }

  #shed(): void {
    for (const socket of this.#unproven) {
      if (this.#unproven.size < MOST_UNPROVEN && this.#hasRoom()) break;
      this.#close(socket);
    }
    for (const socket of this.#lastRequestAt.keys()) {
      if (this.#hasRoom()) break;
      this.#close(socket);
    }
  }

  #hasRoom(): boolean {
    return this.#unproven.size + this.#lastRequestAt.size + this.#upgraded.size < this.#most;
  }

  /** Deno stops accepting for good when it runs out of files, and says nothing. */
  #recover(host: string, port: number): void {
    // Node's own `close` would drop the players' kept-alive connections as well.
    Server.prototype.close.call(this.server);
    this.#reopening = setTimeout(() => {
      this.#most = Math.min(MOST_CONNECTIONS, Math.ceil(this.#mostEverOpen * SHARE));
      for (const socket of [...this.#upgraded].slice(this.#most * SHARE)) this.#close(socket);
      this.#shed();
      this.report(
        `The system allows too few open files, so Armada keeps to ${this.#most} connections.`,
      );
      this.#reopening = setTimeout(() => {
        this.#reopening = undefined;
        this.server.listen({ host, port });
      }, REOPEN_MS);
    });
  }

  #sweep(): void {
    for (const [socket, at] of this.#lastRequestAt) {
      if (performance.now() - at > IDLE_MS) this.#close(socket);
    }
  }

  #close(socket: Socket): void {
    this.#forget(socket);
    socket.destroy();
  }

  #forget(socket: Socket): void {
    this.#unproven.delete(socket);
    this.#lastRequestAt.delete(socket);
    this.#upgraded.delete(socket);
  }
}

/** No call gives the limit, so this tries it. Windows has none. */
function isOutOfFiles(): boolean {
  if (Deno.build.os === "windows") return false;
  const files: Deno.FsFile[] = [];
  try {
    while (files.length < SPARE_FILES) files.push(Deno.openSync("/dev/null"));
    return false;
  } catch (error) {
    return /os error 2[34]\b/.test(String(error));
  } finally {
    for (const file of files) file.close();
  }
}
