import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn } from "../../support/client.ts";
import { askedOf, SCIENCE, SCIENCE_TEXT, turnOnScience } from "../../support/questions.ts";
import { school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

const questionsOf = async (host, set) => (await host.get(`${set}/questions.json`)).json;

const IN_DOUBT = `1. Which is a gas?
A. Neon
B. Zinc
2. Which is a metal?
A. Neon
B. Zinc
Answer: B
3. Which is a liquid?
A. Water
B. Ice`;

describe("a set of questions", () => {
  it(
    "is the host's alone",
    withServer(async (server) => {
      const set = await turnOnScience(await server.host());
      const sari = await server.person("Sari");
      const pages = ["", "/questions.json", "/questions.txt"].map((end) => set + end);
      for (const path of [...pages, "/host/questions", "/host/answers", "/host/answers/socket"]) {
        assertEquals((await sari.get(path)).status, 403, path);
      }
      const forms = ["/start", "/copy", "/delete"].map((end) => set + end);
      for (
        const path of [...forms, "/host/questions", "/host/questions/stop", "/host/answers/accept"]
      ) {
        assertEquals((await sari.post(path)).status, 403, path);
      }
    }),
  );

  it(
    "is previewed as text, with the lines that were left out, before anything is saved",
    withServer(async (server) => {
      const host = await server.host();
      const text = `Year 7 quiz\n${SCIENCE_TEXT}\nWhat has no answer?`;
      const page = (await host.post("/host/questions/preview", { name: "<i>7</i>", text })).text;
      assertStringIncludes(page, "word for &lt;b&gt;O&lt;/b&gt;?</h3>");
      assertMatch(page, /Year 7 quiz<\/bdi><small>Line 1: a title/);
      assertMatch(page, /What has no answer\?<\/bdi> ?<small>Line 7/);
      assert(!/<b>O|<i>7/.test(page));
      assertEquals(server.room.questionSets.all().length, 2);
    }),
  );

  it(
    "is not saved until the host has said which answers are right",
    withServer(async (server) => {
      const host = await server.host();
      const form = { name: "Matter", text: IN_DOUBT, "right-0": "0" };
      const { status, text } = await host.post("/host/questions", form);
      assertEquals(status, 422);
      assertStringIncludes(alertIn(text), "Which is a liquid?");
      assertMatch(text, /name="right-0" value="0" checked/);
      const rights = async (more) =>
        (await questionsOf(host, await host.do("/host/questions", { ...form, ...more })))
          .map(({ right }) => right[0]);
      assertEquals(await rights({ "right-1": "0" }), ["Neon", "Zinc", "Water"]);
      assertEquals(await rights({ "skip-0": "on", "right-1": "1" }), ["Zinc", "Ice"]);
    }),
  );

  it(
    "comes back in its form when it is refused",
    withServer(async (server) => {
      const host = await server.host();
      for (
        const form of [{ name: " ", text: "a\tb\nc\td" }, { name: "G", text: "::T:: Two? {=2 ~3}" }]
      ) {
        const { status, text } = await host.post("/host/questions", form);
        assertEquals(status, 422);
        assertStringIncludes(text, `${form.text}</textarea>`);
      }
    }),
  );

  it(
    "holds 500 questions in 256 KB, and can then still be edited",
    withServer(async (server) => {
      const host = await server.host();
      const line = (_, at) => `${at} ${"é".repeat(240)}?\t${at}`;
      const textOf = (length) => Array.from({ length }, line).join("\n");
      const set = await host.do("/host/questions", { name: "Long", text: textOf(500) });
      const text = await host.page(`${set}/questions.txt`);
      assertEquals(
        await host.do("/host/questions", { id: set.split("/").at(-1), name: "L", text }),
        set,
      );
      assertEquals((await questionsOf(host, set)).length, 500);
      const { text: refused } = await host.post("/host/questions", {
        name: "L",
        text: textOf(501),
      });
      assertMatch(alertIn(refused), /500/);
    }),
  );

  it(
    "is shared as text that pastes back the same, and so is a copy",
    withServer(async (server) => {
      const host = await server.host();
      const own = await turnOnScience(host);
      assertEquals(await questionsOf(host, own), SCIENCE);
      for (const set of [own, "/host/questions/negative-numbers"]) {
        const text = await host.page(`${set}/questions.txt`);
        const others = [
          await host.do("/host/questions", { name: "Again", text }),
          await host.do(`${set}/copy`),
        ];
        for (const other of others) {
          assertEquals(await questionsOf(host, other), await questionsOf(host, set));
        }
      }
      assertStringIncludes(await host.page("/host/questions"), "Copy of Negative numbers");
    }),
  );

  it(
    "is turned off by being deleted, unless it is built in",
    withServer(async (server) => {
      const host = await server.host();
      const set = await turnOnScience(host);
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet" });
      await host.do(`${set}/delete`);
      assertEquals([await askedOf(sari, match), (await host.get(set)).status], [undefined, 404]);
      assertEquals((await host.post("/host/questions/times-tables/delete")).status, 409);
    }),
  );

  it(
    "is on for one lesson, and outlasts the erasing of everything else",
    withServer(async (server) => {
      const { host, a, b } = await school(server);
      const set = await turnOnScience(host);
      const on = [];
      for (const path of [`${b}/start`, `${a}/start`, "/host/new-class", `${a}/start`]) {
        await host.do(path);
        on.push(server.room.questionSets.on?.name);
      }
      assertEquals(on, [undefined, "Science", undefined, undefined]);
      await host.do("/host/erase", { confirm: "erase" });
      assertEquals(await questionsOf(host, set), SCIENCE);
    }),
  );

  it(
    "is turned on by the revision plan, which leaves the host's own choice alone",
    withServer(async (server) => {
      const host = await server.host();
      await turnOnScience(host);
      await host.do("/host/questions/stop");
      await host.do("/host/plans/revision/steps/1");
      assertEquals(server.room.questionSets.on.name, "Science");
      await host.do("/host/questions/negative-numbers/start");
      await host.do("/host/plans/revision/steps/2");
      assertEquals(server.room.questionSets.on.id, "negative-numbers");
    }),
  );
});
