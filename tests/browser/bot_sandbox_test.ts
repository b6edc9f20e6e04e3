import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LAN_NAME } from "../../tools/chromium.ts";
import { clientOf, withLab } from "../support/browser.ts";
import { openEditor, setProgram, startRun } from "../support/programs.ts";

/** Runs in the worker. It tries to rename the pupil, and each way of reaching the test's listener. */
async function tryToGetOut(listener) {
  const settled = (target) =>
    new Promise((done) =>
      target.onerror =
        target.onopen =
        target.onloadend =
        target.onmessage =
          done
    );
  const ways = [
    () =>
      fetch("/account/name", { method: "POST", body: new URLSearchParams({ name: "Renamed" }) }),
    () => fetch(`${listener}/fetch`, { mode: "no-cors" }),
    () => import(`${listener}/import`),
    () => settled(new WebSocket(`${listener.replace("http", "ws")}/socket`)),
    () => settled(new EventSource(`${listener}/events`)),
    () => {
      const request = new XMLHttpRequest();
      request.open("GET", `${listener}/xhr`);
      request.send();
      return settled(request);
    },
    () => new FontFace("font", `url(${listener}/font)`).load(),
    () => {
      const source = `fetch("${listener}/worker").catch(() => {}).then(() => postMessage(1))`;
      return settled(
        new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" }))),
      );
    },
  ];
  await Promise.allSettled(ways.map(async (way) => await way()));
  postMessage({
    printed: `tried, with ${typeof document} document and ${typeof cookieStore} cookies`,
  });
}

const PROGRAMS = {
  javascript: (script) => `${script};\nfunction chooseCell() { return "A1"; }`,
  python: (script) =>
    `import js\njs.eval(${JSON.stringify(script)})\ndef choose_cell(board): return "A1"`,
};

/** A second site of the test's own, on loopback. It has no policy. */
function startListener() {
  const heard = new Set();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, (request) => {
    heard.add(new URL(request.url).pathname);
    return new Response('<link rel="icon" href="data:,">', {
      headers: { "content-type": "text/html" },
    });
  });
  return {
    heard,
    origin: `http://${LAN_NAME}:${server.addr.port}`,
    [Symbol.asyncDispose]: () => server.shutdown(),
  };
}

describe("a pupil's program", () => {
  it(
    "can neither reach a server nor act as the pupil",
    withLab(async (lab) => {
      await using listener = startListener();
      const page = await lab.player("Sari");
      const sari = await clientOf(lab, page);
      const isRenamed = async () => (await sari.page("/account")).includes("Renamed");
      // The worker must live until its attempts are over, so the run's first request is held up.
      await page.route("**/trials", () => {});
      for (const [language, program] of Object.entries(PROGRAMS)) {
        await openEditor(page, language);
        await setProgram(page, program(`(${tryToGetOut})("${listener.origin}")`));
        await startRun(page, "#watch");
        await page.locator("#output", { hasText: "undefined document and undefined cookies" })
          .waitFor();
        await page.locator("#saved", { hasText: /^Saved$/ }).waitFor();
        assertEquals([[...listener.heard], await isRenamed()], [[], false], language);
      }

      // The same attempts do work outside the worker.
      await page.evaluate(tryToGetOut, listener.origin);
      assert(await isRenamed());
      await page.goto(listener.origin);
      await page.evaluate(tryToGetOut, listener.origin);
      const paths = ["/events", "/fetch", "/font", "/import", "/socket", "/worker", "/xhr"];
      assertEquals(paths.filter((path) => !listener.heard.has(path)), []);
      // The browser has reported each attempt.
      lab.problems = [];
    }),
  );
});

describe("a web page on another port", () => {
  it(
    "can be a bot, but cannot use the API with cookies",
    withLab(async (lab) => {
      await using site = startListener();
      const page = await lab.player("Sari");
      await page.goto(site.origin);
      const found = await page.evaluate(async (api) => {
        const post = (path, body, init) =>
          fetch(api + path, { method: "POST", body: JSON.stringify(body), ...init }).then((
            answer,
          ) => answer.json());
        const { token } = await post("/players", { name: "Webby" });
        const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
        const { phase } = await post("/matches", { opponent: "cadet" }, { headers });
        return [
          phase,
          await post("/matches", {}, { credentials: "include" }).catch(({ name }) => name),
        ];
      }, `${lab.origin}/api/v1`);
      assertEquals(found, ["placing", "TypeError"]);
      // The other site, and the refusal to read.
      lab.problems = [];
    }),
  );
});
