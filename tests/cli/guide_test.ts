import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ADVISE_AFTER_MS, Guide } from "../../cli/guide.ts";
import { LOOK_EVERY_MS } from "../../cli/network.ts";
import { Lan } from "../../live/lan.ts";
import { likelyCauses } from "../../views/lan/lan.ts";
import { ManualTime } from "../support/manual_time.ts";

const at = (address) => [{ name: "eth0", family: "IPv4", mac: "3c:52:82:10:20:30", address }];
const from = (hostname) => ({ remoteAddress: hostname });

function started({ hostname, interfaces = at("192.168.1.5") } = {}) {
  const scene = { time: new ManualTime(), lan: new Lan(), interfaces, output: "" };
  scene.guide = new Guide({
    binding: { hostname, port: 1234 },
    dataFolder: "/data",
    invite: () => ({ link: "/host/enter/KEY", code: "ABC234" }),
    lan: scene.lan,
    time: scene.time,
    interfaces: () => scene.interfaces,
    screen: () => null,
    print: (text) => scene.output += `${text}\n`,
  });
  scene.guide.start();
  scene.advised = () => scene.output.split("No other device").length - 1;
  return scene;
}

describe("advice on connecting", () => {
  it("comes once, after two minutes with no other device", () => {
    const scene = started();
    scene.time.advance(ADVISE_AFTER_MS - 1);
    assertEquals(scene.advised(), 0);
    scene.time.advance(1);
    assertMatch(scene.output, /firewall.*isolation.*https.*http:\/\/192\.168\.1\.5:1234/s);
    scene.time.advance(10 * ADVISE_AFTER_MS);
    assertEquals(scene.advised(), 1);
  });

  it("is handed to the console, until a device connects", () => {
    const { time, lan, guide } = started();
    time.advance(2 * 60_000 - 1);
    assertEquals(lan.state.unreached, null);
    time.advance(1);
    assertEquals(lan.state.unreached, { os: Deno.build.os, port: 1234 });
    guide.noteRequest(from("192.168.1.6"));
    assertEquals(lan.state.unreached, null);
  });

  it("is not put off by this machine's own browser", () => {
    const scene = started();
    for (const own of ["127.0.0.1", "::1", "192.168.1.5", "::ffff:192.168.1.5"]) {
      scene.guide.noteRequest(from(own));
    }
    scene.time.advance(ADVISE_AFTER_MS);
    assertEquals(scene.advised(), 1);
  });

  it("is dropped at the first visitor, after whom no request is looked at", () => {
    const scene = started();
    scene.guide.noteRequest(from("192.168.1.6"));
    scene.guide.noteRequest({
      get remoteAddress() {
        throw new Error("The address was read");
      },
    });
    scene.time.advance(ADVISE_AFTER_MS);
    assertEquals(scene.advised(), 0);
  });

  it("is not given where nobody could connect", () => {
    for (const scene of [started({ hostname: "127.0.0.1" }), started({ interfaces: [] })]) {
      scene.time.advance(2 * ADVISE_AFTER_MS);
      assertEquals(scene.advised(), 0);
    }
  });

  it("names each system's own firewall", () => {
    const cures = { windows: "Windows Firewall", darwin: "System Settings", linux: "allow 81/tcp" };
    for (const [os, cure] of Object.entries(cures)) {
      assertStringIncludes(likelyCauses({ os, port: 81 }, "http://lab:81", "en")[0], cure);
    }
  });
});

describe("the join address", () => {
  it("follows a network that appears, changes and goes, and is announced each time", () => {
    const scene = started({ interfaces: [] });
    assertEquals(scene.guide.joinAddress, null);
    for (const address of ["10.0.0.2", "10.0.0.3", null]) {
      Object.assign(scene, { interfaces: address ? at(address) : [], output: "" });
      scene.time.advance(LOOK_EVERY_MS);
      assertEquals(scene.guide.joinAddress, address && `http://${address}:1234`);
      assertStringIncludes(scene.output, address ?? "no network");
    }
  });

  it("is followed by the name, once, if that comes later", () => {
    const scene = started();
    scene.output = "";
    scene.lan.update({ lastingAddress: "http://armada-2.local:1234" });
    scene.lan.update({ neighbours: [{ origin: "http://192.168.1.6:1234", name: "" }] });
    assertEquals(scene.output, "Armada also answers at http://armada-2.local:1234\n");
  });

  it("is not repeated while it stays the same", () => {
    const scene = started();
    scene.output = "";
    scene.time.advance(3 * LOOK_EVERY_MS);
    assertEquals(scene.output, "");
  });
});

describe("the host's code and link", () => {
  it("are printed for h and for nothing else", () => {
    const scene = started();
    for (const typed of ["", "hello"]) scene.guide.answer(typed);
    assertFalse(scene.output.includes("/host/enter"));
    scene.guide.answer(" H\r");
    assertMatch(scene.output, /http:\/\/192\.168\.1\.5:1234\/host .*ABC234\s/);
    assertMatch(
      scene.output,
      /http:\/\/192\.168\.1\.5:1234\/host\/enter\/KEY\s.*5 minutes.*shuts/s,
    );
  });
});
