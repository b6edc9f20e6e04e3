import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { Visitor } from "../../tools/package/visitor.ts";
import { ServerProcess } from "../../tools/server_process.ts";

const python = ["python3", "python"].find((program) => {
  try {
    return new Deno.Command(program, { args: ["--version"] }).outputSync().success;
  } catch {
    return false;
  }
});

/** A pupil who has downloaded a starter from a real server with its default limits. */
class Pupil {
  constructor(public name, public command) {}

  async download() {
    this.folder = await Deno.makeTempDir();
    this.server = await ServerProcess.start(["--data", this.folder]);
    await Deno.writeTextFile(join(this.folder, this.name), await this.page(`/bots/${this.name}`));
  }

  async page(path) {
    return await (await fetch(this.server.origin + path)).text();
  }

  /** `onOutput` is given all that has been printed so far. */
  async run(args, onOutput = () => {}) {
    const process = new Deno.Command(this.command[0], {
      args: [...this.command.slice(1), this.name, ...args],
      cwd: this.folder,
      env: { DENO_DIR: join(this.folder, "deno") },
      stdout: "piped",
      stderr: "piped",
      signal: AbortSignal.timeout(120_000),
    }).spawn();
    let output = "";
    for await (const text of process.stdout.pipeThrough(new TextDecoderStream())) {
      await onOutput(output += text);
    }
    output += await new Response(process.stderr).text();
    return { code: (await process.status).code, output };
  }

  async startServerAgain(dataFolder = this.folder) {
    this.server = await ServerProcess.start([
      "--data",
      dataFolder,
      "--port",
      `${this.server.port}`,
    ]);
  }
}

const STARTERS = [
  ["starter.ts", [Deno.execPath(), "run", "--allow-net"], false],
  ["starter.py", [python ?? "python3"], !python && !Deno.env.get("CI")],
];

const nameIn = ({ output }) => /^Playing as (.+?)\. /.exec(output)[1];

for (const [name, command, ignore] of STARTERS) {
  if (ignore) console.log(`Skipping ${name}: Python 3 is not installed.`);

  const test = (title, body) =>
    it(title, { ignore, skip: ignore }, async () => {
      const pupil = new Pupil(name, command);
      try {
        await pupil.download();
        await body(pupil);
      } finally {
        await pupil.server?.stop();
        await Deno.remove(pupil.folder, { recursive: true });
      }
    });

  describe(name, () => {
    test("plays its matches through a restart, links to each and reports on them", async (pupil) => {
      let stage = "playing";
      const { code, output } = await pupil.run(["8", "cadet"], async (output) => {
        if (stage === "playing" && output.includes("/matches/")) {
          stage = "down";
          await pupil.server.stop("SIGKILL");
        } else if (stage === "down" && output.includes("No answer")) {
          stage = "back";
          await pupil.startServerAgain();
        }
      });
      assertMatch(output, /\n8 matches against cadet: win rate \d+%, hit rate [1-3]\d%\s*$/);
      assertEquals([code, stage], [0, "back"]);
      const links = output.match(/^http:\S+\/matches\/\w+/gm);
      assertEquals(new Set(links).size, 8);
      assertMatch(await (await fetch(links[0])).text(), /\/review"/);
      assertMatch(await pupil.page("/bots"), /<td>\d\/8<\/td>/);
    });

    test("waits for a tournament, and plays in it until the bell", async (pupil) => {
      const { origin } = pupil.server;
      const host = new Visitor(origin);
      await host.follow(await pupil.server.hostLink());
      const api = async (path, body, token) => {
        const headers = { authorization: `Bearer ${token}` };
        const init = { method: body ? "POST" : "GET", body: JSON.stringify(body), headers };
        return await (await fetch(`${origin}/api/v1${path}`, init)).json();
      };
      let stage = "starting";
      const { code, output } = await pupil.run(["Tournament"], async (output) => {
        if (stage !== "starting" || !output.includes("Waiting for a tournament")) return;
        stage = "started";
        await host.post("/host/tournament", { minutes: "30", clock: "600", field: "bots" });
        const { token } = await api("/players", { name: "Rival" });
        await api("/tournament/join", {}, token);
        const path = `/matches/${(await api("/tournament?wait", undefined, token)).match}`;
        let match = await api(`${path}/fleet`, { fleet: "random" }, token);
        while (match.turn !== match.seat && match.phase !== "over") {
          match = await api(`${path}?after=${match.version}`, undefined, token);
        }
        await host.post("/host/tournament/end");
        await api(`${path}/resign`, {}, token);
      });
      assertMatch(output, /\n1 matches in the tournament: win rate \d+%, hit rate \d+%\s*$/);
      assertEquals(code, 0);
    });

    test("keeps its name, even on a server that has forgotten it", async (pupil) => {
      for (const name of ["Python", "TypeScript"]) {
        const body = JSON.stringify({ name });
        await (await fetch(`${pupil.server.origin}/api/v1/players`, { method: "POST", body }))
          .text();
      }
      const first = nameIn(await pupil.run(["1", "cadet"]));
      assertMatch(first, /^\w+ \d+$/);
      assertEquals(nameIn(await pupil.run(["1", "cadet"])), first);
      assertMatch(await pupil.page("/bots"), /<td>\d\/2<\/td>/);
      await pupil.server.stop();
      await pupil.startServerAgain(join(pupil.folder, "new"));
      assertEquals(nameIn(await pupil.run(["1", "cadet"])), first);
    });

    test("explains a mistake in its arguments", async (pupil) => {
      const MISTAKES = [[["1", "pirate"], /pirate.* is not an opponent/], [
        ["hunter"],
        /"hunter" is not a number/,
      ]];
      for (const [args, explanation] of MISTAKES) {
        const { code, output } = await pupil.run(args);
        assertMatch(output, explanation);
        assertEquals(code, 1);
      }
    });
  });
}
