import { existsSync } from "node:fs";
import { join } from "node:path";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { inScratchFolder } from "../../tools/package/run.ts";
import { shimFor } from "../../tools/package/shim.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { POSIX_ONLY } from "../cli/systems.ts";

describe("the global command", () => {
  it(
    "serves from another folder, with no deno on the PATH",
    POSIX_ONLY,
    () =>
      inScratchFolder(async (folder) => {
        const installer = new ServerProcess([Deno.execPath(), "task", "install", "--root", folder]);
        assertEquals((await installer.exit()).code, 0);
        assertStringIncludes(installer.output, `add ${join(folder, "bin")} to your PATH`);

        // Another project's settings, which must not be picked up.
        Deno.writeTextFileSync(join(folder, "deno.json"), '{ "imports": { "hono": "./no.ts" } }');
        const elsewhere = { cwd: folder, env: { PATH: join(folder, "bin") } };
        const server = await ServerProcess.start(["--data", "class 7B"], ["armada"], elsewhere);
        try {
          assertStringIncludes(await (await fetch(server.origin)).text(), "<title>");
          assert(existsSync(join(folder, "class 7B", "armada.db")));
        } finally {
          assertEquals((await server.stop("SIGINT")).code, 0);
        }
      }),
  );

  it("passes on a clone's path whatever it holds", POSIX_ONLY, async () => {
    const { text } = shimFor("linux", "/bin/echo", "/Sari's $HOME");
    const { stdout } = await new Deno.Command("sh", { args: ["-c", text] }).output();
    assertStringIncludes(new TextDecoder().decode(stdout), " /Sari's $HOME/main.ts");
  });

  it("is a batch file on Windows", () => {
    const { name, text } = shimFor("windows", "C:\\My Tools\\deno.exe", "100%");
    assertEquals(name, "armada.cmd");
    assertMatch(text, /^@"C:\\My Tools\\deno.exe" run .* "100%%.main.ts" %\*\r\n$/);
  });

  it("has cmd read a path that is not ASCII as UTF-8", () => {
    const { text } = shimFor("windows", "deno.exe", "Déwi 李");
    assertMatch(
      text,
      /^[ -~\r\n]*chcp.com 65001 .*\r\n.*chcp.com %page% .* & "deno.exe" .*"Déwi 李.main.ts" %\*\r\n$/,
    );
  });
});
