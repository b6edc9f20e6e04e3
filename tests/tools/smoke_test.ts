import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { inScratchFolder } from "../../tools/package/run.ts";
import { loadAssets } from "../../tools/package/trial.ts";
import { Visitor } from "../../tools/package/visitor.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { POSIX_ONLY } from "../cli/systems.ts";

function smoke(script, name = "armada", env = {}) {
  return inScratchFolder(async (folder) => {
    const executable = join(folder, name);
    Deno.writeTextFileSync(executable, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const tool = new ServerProcess([
      Deno.execPath(),
      "run",
      "--allow-all",
      "tools/smoke.ts",
      executable,
    ], { env });
    return { code: (await tool.exit()).code, output: tool.output };
  });
}

describe("the smoke test", () => {
  it("fails an executable that needs Deno on the PATH", POSIX_ONLY, async () => {
    const { code, output } = await smoke("deno --version");
    assertMatch(output, /did not start.*deno: .*not found/s);
    assertEquals(code, 1);
  });

  it("fails a server that is not a working Armada", POSIX_ONLY, async () => {
    const server = `Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: ({ port }) =>
      console.log("http://127.0.0.1:" + port) }, () => new Response("Hello"))`;
    const { code, output } = await smoke(`exec "${Deno.execPath()}" eval '${server}'`);
    assertStringIncludes(output, "POST /players answered 200, not 303");
    assertEquals(code, 1);
  });

  it(
    "fails a Windows file where it can get no Wine, and says what to install",
    POSIX_ONLY,
    async () => {
      const { code, output } = await smoke("", "armada.exe", { PATH: "" });
      assertMatch(output, /needs Wine 10 or later.*apt install mmdebstrap/);
      assertEquals(code, 1);
    },
  );

  it("leaves the connections of a killed server behind", async () => {
    const server = createServer(({ socket }, answer) => answer.end(`${socket.remotePort}`));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const visitor = new Visitor(`http://127.0.0.1:${server.address().port}`);
    const ports = new Set();
    for (let start = 0; start < 3; start++) {
      visitor.reconnect();
      ports.add(await visitor.get("/"));
    }
    await once(server.close(), "close");
    assertEquals(ports.size, 3);
  });

  it("follows styles to their pictures and modules to their imports", async () => {
    const site = {
      "/": '<link href="/static/1/css/a.css"><script src="/static/1/js/a.js">',
      "/static/1/css/a.css": 'p { background: url("../art/a.svg#wave") }',
      "/static/1/js/a.js": 'import { b } from "./b.js";',
      "/static/1/art/a.svg": "<svg/>",
      "/static/1/js/b.js": 'import "./a.js";',
    };
    const asked = [];
    const get = (path) => (asked.push(path), site[path]);
    await loadAssets({ origin: "http://armada.test", get }, ["/"]);
    assertEquals(asked, Object.keys(site));
  });
});
