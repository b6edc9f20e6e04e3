import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import config from "../../deno.json" with { type: "json" };
import { Lan } from "../../live/lan.ts";
import { Starter, STARTER_LINK_MINUTES } from "../../live/people/starter.ts";
import { createApp } from "../../routes/app.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const [ADDRESS, NAME] = ["http://192.168.1.5:1234", "http://armada.local:1234"];
const PASSWORD = "seven seas";

const withLan = (test) =>
  withServer((server) => {
    const [lan, starter] = [new Lan(), new Starter()];
    server.app = createApp({ room: server.room, joinAddress: () => ADDRESS, lan, starter });
    return test(server, lan, () => starter.invite(server.time));
  });

/** Whether "I am the teacher" leads this browser to the console. */
async function getsIn(browser) {
  await browser.get("/host");
  return (await browser.get("/host")).status === 200;
}

describe("I am the teacher", () => {
  it(
    "leads the browser that the program opened to the console, once, and no other",
    withLan(async (server, _lan, invite) => {
      const [link, opened, other] = [invite(), server.stranger(), server.stranger("127.0.0.1")];
      assertEquals((await opened.get(link)).location, "/");
      assertMatch(await opened.page("/"), /href="\/host">I am the teacher</);
      await other.get(link);
      assertEquals([await getsIn(other), await getsIn(opened)], [false, true]);
      await opened.do("/host/sign-out");
      assertFalse(await getsIn(opened));
    }),
  );

  it(
    "works during a lesson, and signs no other host out",
    withLan(async (server, _lan, invite) => {
      const [{ host }, opened] = [await school(server), server.stranger()];
      assertEquals((await opened.get(`${invite()}?to=console`)).location, "/host");
      assertEquals([await getsIn(opened), await getsIn(host)], [true, true]);
    }),
  );

  it(
    "asks even that browser for the password, once there is one",
    withLan(async (server, _lan, invite) => {
      const opened = server.stranger();
      await opened.get(invite());
      await server.room.hostKey.setPassword(PASSWORD);
      assertStringIncludes((await opened.get("/host")).text, 'type="password"');
    }),
  );

  it(
    "takes no link that is old or made up",
    withLan(async (server, _lan, invite) => {
      const [link, browser] = [invite(), server.stranger()];
      await browser.get("/start/guess");
      server.time.jump({ wall: 0, monotonic: STARTER_LINK_MINUTES * 60_000 + 1 });
      await browser.get(link);
      assertFalse(await getsIn(browser));
    }),
  );

  it(
    "tells a browser that came by a search to start its own, and never asks it for a password",
    withLan(async (server) => {
      await school(server);
      await server.room.hostKey.setPassword(PASSWORD);
      const found = server.stranger();
      assertEquals((await found.get("/found")).location, "/");
      assertStringIncludes(await found.page("/"), "I am the teacher: start my own");
      const tries = [
        found.get("/host"),
        found.get("/host/enter/USED"),
        found.post("/host/enter", { password: "a wrong one" }),
      ];
      for (const { text } of await Promise.all(tries)) {
        assertStringIncludes(text, "Press S there");
        assertFalse(text.includes('type="password"'));
      }
    }),
  );
});

describe("another Armada", () => {
  it(
    "appears on open welcome pages and lobbies, with its name as text",
    withLan(async (server, lan) => {
      const [visitor, sari] = [server.visitor(), await server.person("Sari")];
      assertFalse((await sari.page("/")).includes("Another Armada"));
      const lines = [
        await server.socket(visitor, "/welcome/socket"),
        await server.socket(sari, "/lobby/socket"),
      ];
      lan.update({ neighbours: [{ origin: "http://192.168.1.9:1234", name: "<b>Lab</b>" }] });
      server.time.advance(1000);
      const shown = [visitor.page("/"), sari.page("/"), ...lines.map((line) => line.until("Lab"))];
      for (const html of await Promise.all(shown)) {
        assertMatch(html, /href="http:\/\/192\.168\.1\.9:1234\/found".*&lt;b&gt;Lab/);
      }
    }),
  );
});

describe("the console", () => {
  it(
    "begins with the QR code, the address, the name and the lesson's code",
    withLan(async (server, lan) => {
      const { host } = await school(server);
      lan.update({ lastingAddress: NAME });
      const top = (await host.page("/host")).split("<main")[1].split("<h1")[0];
      const code = `data-lesson-code="${server.room.lessonCode.current}"`;
      for (const part of ['class="qr"', ADDRESS, NAME, code]) assertStringIncludes(top, part);
    }),
  );

  it(
    "names the likely causes while nobody has connected",
    withLan(async (server, lan) => {
      const host = await server.host();
      const line = await server.socket(host, "/host/socket");
      lan.update({ unreached: { os: "windows", port: 1234 } });
      server.time.advance(1000);
      assertMatch(await line.until("No other device"), /Windows Firewall.*isolation.*https/s);
      lan.update({ unreached: null });
      assertFalse((await host.page("/host")).includes("No other device"));
    }),
  );

  it(
    "names the room, for the host alone, in up to 40 letters",
    withLan(async (server) => {
      const host = await server.host();
      const name = () => server.room.settings.current.roomName;
      await host.do("/host/name", { name: "  Lab   2 " });
      assertEquals((await host.post("/host/name", { name: "x".repeat(41) })).status, 422);
      assertEquals((await server.visitor().post("/host/name", { name: "Mine" })).status, 403);
      server.restart();
      assertEquals(name(), "Lab 2");
      await host.do("/host/name", { name: " " });
      assertEquals(name(), "");
    }),
  );
});

describe("the version", () => {
  it(
    "is on the help page, in the console and in /health",
    withLan(async (server) => {
      const host = await server.host();
      for (const path of ["/help", "/host", "/health"]) {
        assertStringIncludes(await host.page(path), `Armada ${config.version}`);
      }
    }),
  );
});
