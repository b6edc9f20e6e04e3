import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MAX_WAITING, Printer } from "../../cli/printer.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { PROJECT_ROOT, SERVE_COMMAND } from "../../tools/server_process.ts";
import { ON_WINDOWS } from "./systems.ts";

/** A terminal that takes three bytes at a time, each once `ready` has settled. */
function slowTerminal(ready = () => {}) {
  const taken = [];
  return {
    async write(bytes) {
      await ready();
      taken.push(...bytes.subarray(0, 3));
      return Math.min(3, bytes.length);
    },
    lines: () => new TextDecoder().decode(new Uint8Array(taken)).split("\n").slice(0, -1),
  };
}

describe("printing", () => {
  it("keeps the order, and the newest messages when too many wait", async () => {
    const terminal = slowTerminal();
    const printer = new Printer(terminal);
    const lines = Array.from({ length: 2 * MAX_WAITING }, (_, number) => `█ ${number}`);
    for (const line of lines) printer.print(line);
    await printer.finished();
    assertEquals(terminal.lines(), [lines[0], ...lines.slice(-MAX_WAITING)]);
  });

  it("goes on after a write that failed", async () => {
    const outcomes = [() => Promise.reject(new Error("Broken pipe"))];
    const terminal = slowTerminal(() => outcomes.pop()?.());
    const printer = new Printer(terminal);
    printer.print("lost");
    printer.print("shown");
    await printer.finished();
    assertEquals(terminal.lines(), ["shown"]);
  });
});

describe("a server whose output nobody reads", () => {
  it("still serves, and still stops", () =>
    inScratchFolder(async (folder) => {
      const [program, ...args] = SERVE_COMMAND;
      await using server = new Deno.Command(program, {
        args: [...args, "--host", "127.0.0.1", "--port", "0", "--data", folder],
        cwd: PROJECT_ROOT,
        stdin: "piped",
        stdout: "piped",
      }).spawn();
      const watchdog = setTimeout(() => server.kill("SIGKILL"), 30_000);
      const screen = server.stdout.getReader();
      const keyboard = server.stdin.getWriter();
      try {
        const [origin] = /http:\S+/.exec(new TextDecoder().decode((await screen.read()).value));
        // Far more than the pipes hold: this ends only once the answers have filled the other one.
        await keyboard.write(new TextEncoder().encode(`${"h".padEnd(200)}\n`.repeat(10_000)));
        assertEquals((await fetch(origin, { method: "HEAD" })).status, 200);
        if (ON_WINDOWS) return;
        server.kill("SIGINT");
        assertEquals((await server.status).code, 0);
      } finally {
        clearTimeout(watchdog);
        await Promise.allSettled([screen.cancel(), keyboard.close()]);
      }
    }));
});
