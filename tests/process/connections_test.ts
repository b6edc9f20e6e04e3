import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { once } from "node:events";
import { connect } from "node:net";
import { WebSocket } from "ws";
import { SERVE_COMMAND, ServerProcess } from "../../tools/server_process.ts";
import { Client, startBattle } from "../support/client.ts";
import { eventually, withServer } from "../support/test_server.ts";

const ignore = Deno.build.os !== "linux";
const onLinux = { ignore, skip: ignore };

function withProcess(test, command) {
  return async () => {
    const folder = await Deno.makeTempDir();
    const server = await ServerProcess.start(["--data", folder], command);
    try {
      await test(server);
    } finally {
      await server.stop();
      await Deno.remove(folder, { recursive: true });
    }
  };
}

const peakMb = ({ pid }) =>
  /VmHWM:\s+(\d+)/.exec(Deno.readTextFileSync(`/proc/${pid}/status`))[1] / 1024;

async function socketTo({ port }, path, headers) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { headers }).on("error", () => {});
  await once(socket, "message");
  return socket;
}

function halfSent(port, text) {
  const connection = connect(port, "127.0.0.1").on("error", () => {}).resume();
  connection.write(text);
  return connection;
}

describe("the server", () => {
  for (const [what, fin] of [["a whole", true], ["an unfinished", false]]) {
    it(
      `closes a socket at ${what} message of 60 MB, and grows by less than 20 MB`,
      onLinux,
      withProcess(async (server) => {
        const socket = await socketTo(server, "/socket");
        const before = peakMb(server);
        const pieces = fin ? 1 : 6000;
        for (let piece = 0; piece < pieces; piece++) {
          socket.send(new Uint8Array(60e6 / pieces), { fin });
        }
        await new Promise((closed) => socket.on("close", closed));
        assert(peakMb(server) - before < 20, `It grew by ${peakMb(server) - before} MB`);
      }),
    );
  }

  it(
    "goes on with a match, and takes new visitors, when connections outnumber its files",
    onLinux,
    withProcess(async (server) => {
      const visitor = () => new Client((path, init) => fetch(server.origin + path, init));
      const { match, first, second } = await startBattle(
        await visitor().asPerson("Sari"),
        await visitor().asPerson("Budi"),
        { clock: "600" },
      );
      const watching = await socketTo(server, `${match}/socket`, second.allHeaders);
      const idle = [];
      for (const cell of ["A1", "B1", "C1"]) {
        const wave = Array.from({ length: 300 }, () => halfSent(server.port, "GET / HTTP/1.1\r\n"));
        idle.push(...wave);
        await eventually(() => wave.filter(({ closed }) => closed).length > 200, "the shedding");
        await eventually(async () => {
          const newcomer = halfSent(
            server.port,
            "GET /health HTTP/1.1\r\nConnection: close\r\n\r\n",
          );
          await new Promise((closed) => newcomer.on("close", closed));
          return newcomer.bytesRead > 0;
        }, "a new visitor");
        const frames = [];
        watching.on("message", (frame) => frames.push(String(frame)));
        await first.fire(match, cell);
        await eventually(() => frames.some((frame) => frame.includes(`own-${cell}`)), cell);
      }
      assertMatch(server.output, /keeps to \d+ connections/);
      for (const connection of idle) connection.destroy();
      watching.terminate();
    }, ["bash", "-c", 'ulimit -n 128 && exec "$@"', "bash", ...SERVE_COMMAND]),
  );

  const UNFINISHED = {
    "nothing": "",
    "half its headers": "GET / HTTP/1.1\r\nHost: a",
    "half its body": "POST /players HTTP/1.1\r\nHost: a\r\nContent-Length: 99\r\n\r\nname=",
  };
  for (const [what, text] of Object.entries(UNFINISHED)) {
    it(
      `lets go of a connection that has sent ${what}`,
      withServer(async (server) => {
        const connection = halfSent(await server.port({ headersMs: 100, requestMs: 200 }), text);
        await eventually(() => connection.closed, "the close");
      }),
    );
  }

  it(
    "answers a client that offers HTTP/2",
    withServer(async (server) => {
      const offer =
        "GET /health HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: h2c\r\n\r\n";
      const connection = halfSent(await server.port(), offer);
      assertEquals(String((await once(connection, "data"))[0]).split("\r\n")[0], "HTTP/1.1 200 OK");
      connection.destroy();
    }),
  );
});
