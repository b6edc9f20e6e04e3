import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const LOOPBACK = "127.0.0.1";

/** One browser's network: a TCP proxy in front of a test server, which can be made to fail. */
export class FaultyProxy {
  #listener = createServer({ allowHalfOpen: true, noDelay: true });
  /** Each open socket, with the connection that it is one end of. */
  #sockets = new Map();
  #latency = () => 0;
  #stall = null;
  #losing = false;

  static async start(serverPort) {
    const proxy = new FaultyProxy();
    proxy.#listener.on("connection", (browser) => proxy.#accept(browser, serverPort));
    await once(proxy.#listener.listen(0, LOOPBACK), "listening");
    return proxy;
  }

  get port() {
    return this.#listener.address().port;
  }

  /**
   * `latency({ toServer, text })` gives each chunk's delay in ms. Connections overtake each other,
   * but each keeps its own order. With no argument, traffic is prompt again.
   */
  delay(latency = () => 0) {
    this.#latency = latency;
  }

  /** Silently holds everything until `resume`, which delivers it all, as Wi-Fi that comes back. */
  stall() {
    this.#stall ??= Promise.withResolvers();
  }

  /** Silently kills every connection for good, and also those that are opened before `resume`. */
  blackhole() {
    this.#losing = true;
    for (const connection of this.#sockets.values()) connection.dead = true;
  }

  resume() {
    this.#stall?.resolve();
    [this.#stall, this.#losing] = [null, false];
  }

  /** Resets every open connection at both ends. New ones are not affected. */
  cut() {
    for (const [socket, connection] of this.#sockets) {
      connection.dead = true;
      if (socket.connecting) socket.destroy();
      else socket.resetAndDestroy();
    }
    this.#sockets.clear();
  }

  async close() {
    for (const socket of this.#sockets.keys()) socket.destroy();
    await once(this.#listener.close(), "close");
  }

  #accept(browser, port) {
    const server = connect({ host: LOOPBACK, port, allowHalfOpen: true, noDelay: true });
    const connection = { dead: this.#losing };
    this.#forward(connection, browser, server, true);
    this.#forward(connection, server, browser, false);
  }

  /** Closing travels in the same queue as data, so it too is delayed, held or lost. */
  #forward(connection, from, to, toServer) {
    let queue = Promise.resolve();
    const pass = (deliver, delayMs = 0) => {
      const due = delayMs > 0 && sleep(delayMs, null, { ref: false });
      queue = Promise.all([queue, due]).then(async () => {
        while (this.#stall) await this.#stall.promise;
        if (!connection.dead && !to.destroyed) deliver();
      });
    };
    this.#sockets.set(from, connection);
    from.on("data", (chunk) => {
      pass(() => to.write(chunk), this.#latency({ toServer, text: chunk.toString() }));
    });
    from.on("end", () => pass(() => to.end()));
    from.on("error", () => pass(() => to.destroy()));
    from.on("close", () => this.#sockets.delete(from));
  }
}
