import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { answerTo, MOST_FOUND, PACKET_BYTES, Search } from "../../cli/lan/search.ts";
import { Subnet, subnetsOf } from "../../cli/lan/udp.ts";

const bytes = (text) => new TextEncoder().encode(text);

/** A search from 10.0.0.5, and a way to answer it with any fields, from the PC with this number. */
function searching(ownId) {
  const search = new Search([new Subnet("10.0.0.5", "255.255.255.0")], ownId);
  const honest = JSON.parse(answerTo(bytes(search.question), { id: "", port: 1234, name: "" }));
  const answer = (pc, fields, address = `10.0.0.${pc}`) =>
    search.hear(bytes(JSON.stringify({ ...honest, id: `pc${pc}`, ...fields })), { address });
  return { search, answer };
}

describe("a search", () => {
  it("lists each server once, at the address that it answered from, named ones first", () => {
    const { search, answer } = searching("me");
    answer(10, { origin: "http://elsewhere" });
    answer(9, {});
    answer(9, {}, "10.0.0.99");
    answer(20, { name: "Lab 2", port: 80 });
    answer(5, { id: "me" });
    assertEquals(search.found, [
      { origin: "http://10.0.0.20:80", name: "Lab 2" },
      { origin: "http://10.0.0.9:1234", name: "" },
      { origin: "http://10.0.0.10:1234", name: "" },
    ]);
  });

  it("drops what is malformed, too long, unasked or from another network", () => {
    const { search, answer } = searching();
    for (const port of [0, 65_536, 1.5, "80", "80/x", null]) answer(9, { port });
    for (const wrong of [{ name: 7 }, { id: {} }, { asked: "earlier" }]) answer(9, wrong);
    answer(9, { name: "x".repeat(PACKET_BYTES) });
    answer(9, {}, "10.0.1.9");
    for (const text of ["", "null", "[]", "{"]) search.hear(bytes(text), { address: "10.0.0.9" });
    assertEquals(search.found, []);
  });

  it("keeps a name to one short line that cannot steer a terminal", () => {
    const { search, answer } = searching();
    answer(8, { name: "\x1b[2J\u009bLab\r\n\u202e 2\x07" });
    answer(9, { name: "😀".repeat(90) });
    assertEquals(search.found.map(({ name }) => name), ["[2JLab 2", "😀".repeat(40)]);
  });

  it("keeps two servers for one address and nine in all, with room for a named one", () => {
    const { search, answer } = searching();
    for (let port = 1; port <= 100; port++) answer(9, { id: `${port}`, port });
    assertEquals(search.found.length, 2);
    for (let pc = 10; pc < 250; pc++) answer(pc, {});
    answer(250, { name: "Lab 2" });
    assertEquals([search.found.length, search.found[0].name], [MOST_FOUND, "Lab 2"]);
  });
});

describe("a server's answer", () => {
  const identity = { id: crypto.randomUUID(), port: 65_535, name: "😀".repeat(300) };

  it("is never longer than the question", () => {
    const question = bytes(new Search([]).question);
    assert(bytes(answerTo(question, identity)).length <= question.length);
  });

  it("is given to nothing but a whole question", () => {
    const { question } = new Search([]);
    for (const text of [question.trim(), `${question} `, "x".repeat(PACKET_BYTES)]) {
      assertEquals(answerTo(bytes(text), identity), undefined);
    }
  });
});

describe("this PC's subnets", () => {
  it("leave out loopback and IPv6, and with --host all but one", () => {
    const interfaces = [
      { family: "IPv4", address: "127.0.0.1", netmask: "255.0.0.0" },
      { family: "IPv6", address: "fe80::1", netmask: "ffff::" },
      { family: "IPv4", address: "192.168.5.9", netmask: "255.255.252.0" },
      { family: "IPv4", address: "169.254.1.2", netmask: "255.255.0.0" },
    ];
    const broadcasts = (only) => subnetsOf(interfaces, only).map(({ broadcast }) => broadcast);
    assertEquals(broadcasts(), ["192.168.7.255", "169.254.255.255"]);
    assertEquals(broadcasts("169.254.1.2"), ["169.254.255.255"]);
  });
});
