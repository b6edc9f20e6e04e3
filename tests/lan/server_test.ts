// What a server sends and answers on a real, if made-up, network.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { runFlags } from "../../tools/package/run_flags.ts";
import { PROJECT_ROOT } from "../../tools/server_process.ts";
import { NEEDS_NAMESPACES, withPcs } from "./network.ts";

const { denoDir } = JSON.parse(
  new TextDecoder().decode(
    new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync().stdout,
  ),
);
const ENV = { DENO_DIR: denoDir };

/** The clone, with a build's permissions. */
const armada = (...flags) => [
  Deno.execPath(),
  "run",
  "--no-remote",
  `--config=${join(PROJECT_ROOT, "deno.json")}`,
  ...runFlags("linux"),
  join(PROJECT_ROOT, "main.ts"),
  ...flags,
];

async function serving(pc, ...flags) {
  const server = pc.start(armada(...flags), ENV);
  await server.waitFor(/Data: /);
  return server;
}

/** Asks for the name as a phone does, from a spare port. */
const oneShot = (pc, name) => `
  import dns from "dns-packet";
  import { createSocket } from "node:dgram";
  const socket = createSocket("udp4", (reply) => {
    console.log("is at", dns.decode(reply).answers[0].data);
    socket.close();
  });
  socket.bind(0, () => {
    socket.setMulticastInterface("${pc.address}");
    socket.send(dns.encode({ questions: [{ name: "${name}", type: "A" }] }), 5353, "224.0.0.251");
  });`;

/** Prints each packet that reaches either of Armada's UDP ports. */
const eavesdrop = (pc) => `
  import { createSocket } from "node:dgram";
  const listen = (port) => new Promise((done) => {
    const socket = createSocket("udp4", (_, from) => console.log("heard", from.address));
    socket.bind(port, () => done(socket));
  });
  await listen(1234);
  (await listen(5353)).addMembership("224.0.0.251", "${pc.address}");
  console.log("listening");`;

describe("a server on a LAN", NEEDS_NAMESPACES, () => {
  it(
    "answers to armada.local, and a second one to another name",
    withPcs(3, async ([first, second, phone]) => {
      assertStringIncludes((await serving(first)).output, "or http://armada.local:1234");
      await (await serving(second, "--port", "80")).waitFor(/http:\/\/armada-2\.local:80/);
      for (const [name, { address }] of [["armada.local", first], ["armada-2.local", second]]) {
        assertEquals((await phone.script(oneShot(phone, name)).waitFor(/at (.*)\n/))[1], address);
      }
      assertEquals(first.opened, [], "With no terminal, no browser is opened");
    }),
  );

  it(
    "sends and hears nothing when it is bound to loopback",
    withPcs(3, async ([quiet, other, listener]) => {
      const ear = listener.script(eavesdrop(listener));
      await ear.waitFor(/listening/);
      await serving(quiet, "--host", "127.0.0.1");
      assertMatch(await quiet.listening(), /^tcp .*127\.0\.0\.1:1234 [^\n]*$/);
      const joiner = other.start(armada("--join"), ENV);
      assertEquals((await joiner.exit()).code, 1);
      assertStringIncludes(joiner.output, "No Armada answered");
      await ear.waitFor(/heard 10\.77\.0\.12/);
      assertFalse(ear.output.includes(quiet.address));
    }),
  );

  it(
    "is found by --join although port 5353 is taken, and leaves the joining PC no data",
    withPcs(2, async ([teacher, pupil]) => {
      const taker = `import { createSocket } from "node:dgram";
        createSocket("udp4").bind(5353, () => console.log("taken"));`;
      await teacher.script(taker).waitFor(/taken/);
      assertFalse((await serving(teacher, "--serve")).output.includes(".local:"));
      // Deno opens no browser with this set, unless Armada empties it.
      const joiner = pupil.start(armada("--join"), { ...ENV, LD_LIBRARY_PATH: "/opt/lib" });
      await pupil.nextPage();
      assertEquals([pupil.location, (await joiner.exit()).code], [`${teacher.origin}/`, 0]);
      assertEquals(existsSync(join(pupil.home, ".local")), false);
    }),
  );
});

describe("a double-click", NEEDS_NAMESPACES, () => {
  it(
    "serves a host's data although another Armada runs, and opens the console's sign-in",
    withPcs(2, async ([pupil, teacher]) => {
      await serving(pupil);
      const setter = teacher.start(armada("--set-password"), ENV);
      await setter.type("seven seas\n");
      assertEquals((await setter.exit()).code, 0);
      teacher.doubleClick(armada(), ENV);
      assertStringIncludes(await teacher.nextPage(), 'type="password"');
      assertEquals(teacher.location, "http://localhost:1234/host");
    }),
  );

  it(
    "opens the Armada that runs on this PC, on whatever port",
    withPcs(1, async ([pc]) => {
      await serving(pc, "--port", "8080", "--host", "127.0.0.1");
      const window = pc.doubleClick(armada(), ENV);
      await pc.nextPage();
      assertEquals([pc.location, (await window.exit()).code], ["http://127.0.0.1:8080/", 0]);
    }),
  );

  it(
    "starts one server when it is made twice",
    withPcs(1, async ([pc]) => {
      const windows = [pc.doubleClick(armada(), ENV), pc.doubleClick(armada(), ENV)];
      assertEquals((await Promise.race(windows.map((window) => window.exit()))).code, 0);
      for (const _ of windows) assertStringIncludes(await pc.nextPage(), "I am the teacher<");
    }),
  );

  it(
    "leaves a server that may run no program",
    withPcs(1, async ([pc]) => {
      const spy = join(pc.home, "spy.js");
      Deno.writeTextFileSync(
        spy,
        `const ask = () => Deno.permissions.querySync({ name: "run", command: "xdg-open" }).state;
        const before = ask();
        (await import("node:diagnostics_channel"))
          .subscribe("http.server.request.start", () => console.log("run:", before, ask()));`,
      );
      const window = pc.doubleClick(armada().toSpliced(2, 0, `--preload=${spy}`), ENV);
      await pc.nextPage();
      assertEquals((await window.waitFor(/run: (\w+) (\w+)\s/)).slice(1), ["granted", "prompt"]);
    }),
  );
});
