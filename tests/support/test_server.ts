import { assertEquals } from "@std/assert";
import { playersOf } from "../../game/position.ts";
import { seededRandom } from "../../game/random.ts";
import { openRoom } from "../../live/room.ts";
import { createApp } from "../../routes/app.ts";
import { startServer } from "../../routes/server/server.ts";
import { Database } from "../../store/database.ts";
import { migrate } from "../../store/schema.ts";
import { LEVEL_TITLES } from "../../views/format.ts";
import { Client } from "./client.ts";
import { ManualTime } from "./manual_time.ts";

/** The real app on real SQLite, with time and randomness in the test's hands. */
export class TestServer {
  time = new ManualTime();
  /** Failures that the server survived. A test that expects some takes them out. */
  reports = [];
  #hosts = [];
  #listener;
  #sockets = [];
  #lastUpgradeClosed;

  constructor({ seed = 1, path = ":memory:", database = new Database(path), ...options } = {}) {
    this.database = database;
    migrate(this.database);
    this.options = {
      database: this.database,
      time: this.time,
      random: seededRandom(seed),
      report: (error) => this.reports.push(error),
      aiDelayMs: 0,
      rateLimited: false,
      reservedNames: LEVEL_TITLES,
      ...options,
    };
    this.restart();
  }

  /** Throws away everything but the database. A `host()` whose hours ran out signs in again. */
  restart(downMs = 0) {
    const isIn = ({ cookies }) =>
      this.room.hostKey.identify("host", cookies.get("armada_host") ?? "");
    const hosts = this.#hosts.filter(isIn);
    this.room?.close();
    this.time.jump({ wall: downMs, monotonic: downMs });
    this.room = openRoom(this.options);
    this.app = createApp({ room: this.room, joinAddress: () => "http://armada.test:1234" });
    for (const host of hosts.filter((host) => !isIn(host))) {
      host.cookies.set("armada_host", this.room.hostKey.signIn("host"));
    }
  }

  /** Someone in the room, who types each lesson's code. */
  visitor() {
    return new Client(this.stranger().send, () => this.room.lessonCode.current);
  }

  /** Someone on the network who knows no code. */
  stranger(remoteAddress) {
    const bindings = remoteAddress && { incoming: { socket: { remoteAddress } } };
    return new Client((path, init) =>
      this.app.request(`http://armada.test${path}`, init, bindings)
    );
  }

  person(name) {
    return this.visitor().asPerson(name);
  }

  bot(name) {
    return this.visitor().asBot(name);
  }

  async host() {
    const host = this.stranger();
    await host.get(this.room.hostKey.invite().link);
    this.#hosts.push(host);
    return host;
  }

  /** Each unfinished match as each of its players sees it. */
  everyView() {
    const { matches } = this.room;
    return matches.unfinished().map(({ setup, position }) =>
      playersOf(position).map(({ id }) => {
        const { dock, fleets, marked, armed } = matches.view(id, setup.code);
        return { setup, position, dock, fleets, marked, armed };
      })
    );
  }

  /** Waits until the computer has no move left to think about. */
  async settle() {
    do await new Promise((resolve) => setTimeout(resolve, 1)); while (this.room.workQueue.busy);
  }

  /** The port of a loopback listener in front of the app, started on first use. */
  async port(patience) {
    const app = (request, { incoming, upgrade }) => {
      if (upgrade) {
        this.#lastUpgradeClosed = new Promise((done) => incoming.socket.on("close", done));
      }
      return this.app.fetch(request, { incoming, upgrade });
    };
    this.#listener ??= startServer(
      app,
      { host: "127.0.0.1", port: 0 },
      this.options.report,
      patience,
    );
    return (await this.#listener).port;
  }

  /** Opens a real socket as `client`. Rejects if it is refused; resolves after the first frame. */
  async socket(client, path, headers = {}) {
    await client.readTheWall();
    const socket = new WebSocket(`ws://127.0.0.1:${await this.port()}${path}`, {
      headers: { ...client.allHeaders, ...headers },
    });
    const line = { socket, frames: [], closed: new Promise((done) => socket.onclose = done) };
    socket.onmessage = ({ data }) => line.frames.push(data);
    /** Waits for a frame that includes `text`, and returns it. */
    line.until = (text) =>
      eventually(() => line.frames.find((frame) => frame.includes(text)), text);
    this.#sockets.push(line);
    await new Promise((resolve, reject) => {
      socket.addEventListener("message", resolve);
      socket.onerror = (event) => reject(new Error(event.message));
    });
    /** Resolves when the server too has seen the socket close. */
    const closedThere = this.#lastUpgradeClosed;
    line.released = () => closedThere.then(() => this.settle());
    return line;
  }

  async close() {
    this.room.close();
    for (const { socket } of this.#sockets) socket.close();
    await Promise.all(this.#sockets.map(({ closed }) => closed));
    await (await this.#listener)?.close();
    this.database.close();
  }
}

/** A test with a server of its own, which fails if the server reported anything unexpected. */
export function withServer(test, options) {
  return async () => {
    const server = new TestServer(options);
    try {
      await test(server);
      assertEquals(server.reports, []);
    } finally {
      await server.close();
    }
  };
}

/** Waits for something that real sockets or processes bring about. */
export async function eventually(check, what = check) {
  for (let tries = 0; tries < 2000; tries++) {
    const value = await check();
    if (value) return value;
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  throw new Error(`Gave up waiting for: ${what}`);
}
