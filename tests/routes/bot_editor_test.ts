import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Buffer } from "node:buffer";
import { gunzipSync } from "node:zlib";
import { EDITOR_FILES, editorFile } from "../../views/bots/files.ts";
import { alertIn } from "../support/client.ts";
import { answer, answerAll, postStep } from "../support/programs.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const EDITOR = "/bots/editor";
const sourceIn = (page) => /<textarea[^>]*>\n(.*)<\/textarea>/s.exec(page)[1];
const save = (client, source, fields) =>
  client.htmx(EDITOR, { language: "python", source, tab: "one", ...fields });
const start = (client, kind) => postStep(client, `${EDITOR}/trials`, `kind=${kind}&rules=classic`);

describe("a program", () => {
  it(
    "begins as an example with comments in the pupil's language",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertMatch(sourceIn(await sari.page(EDITOR)), /# Called once.*def choose_cell/s);
      sari.headers["accept-language"] = "id";
      const source = sourceIn(await sari.page(`${EDITOR}?language=javascript`));
      assertMatch(source, /\/\/ Dipanggil.*meleset.*function chooseCell/s);
    }),
  );

  it(
    "is kept for its writer alone, in each language, across a restart",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      await save(sari, "\r\n  x = '</textarea>é'");
      server.time.advance(1);
      await sari.do(EDITOR, { language: "javascript", source: "let y" });
      server.restart();
      assertEquals(sourceIn(await sari.page(EDITOR)), "let y");
      const python = sourceIn(await sari.page(`${EDITOR}?language=python`));
      assertEquals(python, "\n  x = &#39;&lt;/textarea&gt;é&#39;");
      assertStringIncludes(sourceIn(await budi.page(EDITOR)), "def choose_cell");
      assertEquals((await save(server.visitor(), "x")).status, 403);
    }),
  );

  it(
    "may have 64 KB, however a form spells them, and no more",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      assertEquals((await save(sari, "\r\n".repeat(65536))).status, 200);
      for (const source of ["é".repeat(32769), "x".repeat(500_000)]) {
        const { status, text } = await save(sari, source);
        assertEquals(status, 413);
        assertStringIncludes(alertIn(text), "65536");
      }
      assertEquals(sourceIn(await sari.page(EDITOR)).length, 65536);
      assertEquals((await sari.post("/account/name", { name: "x".repeat(20_000) })).status, 413);
    }),
  );

  it(
    "is not wiped out by a tab that was left open",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const source of ["first", "second"]) {
        assertEquals((await save(sari, source)).status, 200);
      }
      const stale = await sari.post(EDITOR, { language: "python", source: "stale", tab: "two" });
      assertEquals([stale.status, sourceIn(stale.text)], [409, "stale"]);
      assertEquals(sourceIn(await sari.page(EDITOR)), "second");
      assertEquals((await save(sari, "third", { tab: "two", revision: "2" })).status, 200);
    }),
  );

  it(
    "takes one last save from a page whose lesson has ended, for the pupil who wrote it",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      for (const ending of ["/host/new-class", `${b}/start`]) {
        const sari = await server.person("Ayu Lestari");
        const page = await sari.page(EDITOR);
        const [tab, revision] = ["tab", "revision"].map((name) =>
          new RegExp(`name="${name}" value="(\\w+)"`).exec(page)[1]
        );
        await host.do("/host/freeze", { frozen: "on" });
        await host.do(ending);
        assertEquals((await save(sari, ending, { tab, revision })).status, 200);
        assertEquals((await save(sari, "a stranger's", { tab, revision })).status, 403);
        await host.do(`${a}/start`);
        assertEquals(server.room.bots.programs.find(idOf("Ayu Lestari"), "python").source, ending);
      }
    }),
  );

  it(
    "is not saved for the next pupil at that browser, by a page from before a restart",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const page = await sari.page(EDITOR);
      const [tab, writer] = ["tab", "writer"].map((name) =>
        new RegExp(`name="${name}" value="(\\w+)"`).exec(page)[1]
      );
      server.restart();
      assertEquals((await save(budi, "Sari's", { tab, writer })).status, 403);
      assertEquals((await save(sari, "Sari's", { tab, writer })).status, 200);
    }),
  );

  it(
    "is erased with everything else, as are its bot and that bot's record",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await save(sari, "x");
      await postStep(sari, (await answer(sari, await postStep(sari, `${EDITOR}/league`))).quit);
      const counts = () =>
        ["programs", "bot_owners", "bot_records"].map((table) =>
          server.database.all(`SELECT * FROM ${table}`).length
        );
      assertEquals(counts(), [1, 1, 1]);
      await (await server.host()).do("/host/erase", { confirm: "erase" });
      assertEquals(counts(), [0, 0, 0]);
    }),
  );
});

describe("Watch", () => {
  it(
    "shows each shot, and ends with the count of misses",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const second = await answer(sari, await start(sari, "watch"));
      assertMatch(second.panel, /<h2>A1: (miss|hit)/);
      const last = await answerAll(sari, second);
      assertMatch(last.panel, /Sunk with \d+ misses!.*5 of 5 ships sunk/s);
      assertEquals(last.next, undefined);
    }),
  );

  it(
    "fires once when an answer is sent twice",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const step = await start(sari, "watch");
      assertEquals(await answer(sari, step), await answer(sari, step));
    }),
  );

  it(
    "explains an answer that is no shot",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const faultOf = async (text) =>
        (await answerAll(sari, await start(sari, "watch"), () => text)).fault.message;
      assertMatch(await faultOf("None"), /returned “None”, which is not a cell/);
      assertMatch(await faultOf("[2,3]"), /“\[2,3\]”, but board\[2\]\[3\] is “[ox]”/);
      assertMatch(await faultOf("B1"), /board\[0\]\[1\] is “[ox]”.* is: return \[0, 2\]$/);
    }),
  );

  it(
    "says so when it was cut short, and is nobody else's to play",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const step = await start(sari, "watch");
      assertMatch((await answer(budi, step)).fault.message, /cut short/);
      server.restart();
      assertMatch((await answer(sari, step)).fault.message, /cut short/);
    }),
  );
});

describe("Test", () => {
  it(
    "plays a hundred fleets, and waits for the levels that are still playing them",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const first = await start(sari, "test");
      assertEquals(first.questions.length, 100);
      const { panel, next } = await answerAll(sari, first);
      assertMatch(panel, /Admiral.*still playing.*Your bot.*?<td>\d\d(\.\d)?</s);
      assertMatch(panel, /two tests can differ by up to [1-4](\.\d)? through luck/);
      assert(next);

      const means = server.room.bots.levelScores.means({ name: "classic" });
      while (!means.hunter) await server.room.workQueue.run("patient", () => {});
      const later = await postStep(sari, next);
      assertMatch(later.panel, /Hunter.*?<td>3\d(\.\d)?<.*Your bot.*Cadet.*?<td>7\d(\.\d)?</s);
    }),
  );

  it(
    "shows the fleet at which the program failed",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const step = await start(sari, "test");
      const { fault, panel } = await answer(sari, step, ({ game }) => game === "41" ? "Z9" : "A1");
      assertEquals(fault.game, "41");
      assertStringIncludes(panel, "Fleet 42 of 100");
      assertStringIncludes((await postStep(sari, step.quit, "6")).panel, "Fleet 7 of 100");
    }),
  );
});

describe("the editor's files", () => {
  it(
    "are named by no other page",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const FILE = /\/static\/\w+\/bots\//;
      assertMatch(await sari.page(EDITOR), FILE);
      for (const path of ["/", "/bots", "/help"]) {
        assertFalse(FILE.test(await sari.page(path)), path);
      }
    }),
  );

  it(
    "arrive whole when compressed, under a policy that allows no request",
    withServer(async (server) => {
      for (const [name, parts] of EDITOR_FILES) {
        const response = await server.app.request(editorFile(name), {
          headers: { "accept-encoding": "gzip" },
        });
        const sent = await response.bytes();
        const whole = Buffer.concat(parts.map((part) => part.read(0, part.size)));
        const gzipped = response.headers.has("content-encoding");
        assert(whole.equals(gzipped ? gunzipSync(sent) : sent), name);
        assertEquals(gzipped, !name.endsWith(".zip"));
        assertStringIncludes(response.headers.get("cache-control"), "immutable");
        assertEquals(
          response.headers.get("content-security-policy"),
          "default-src 'none'; script-src 'unsafe-eval'",
        );
      }
    }),
  );
});
