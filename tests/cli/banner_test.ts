import { stripVTControlCharacters } from "node:util";
import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { encode } from "uqr";
import { banner } from "../../cli/banner.ts";
import { largeText } from "../../cli/large_text.ts";

const JOIN = "http://192.168.100.200:1234";
const REACH = {
  join: JOIN,
  kind: "lan",
  local: "http://localhost:1234",
  others: [{ name: "docker0", address: "172.17.0.1", kind: "virtual" }],
  loopbackOnly: false,
};

const shown = (changes = {}, screen = { columns: 80 }) =>
  banner({ ...REACH, ...changes }, "http://armada.local:1234", "/data/armada", screen);
const linesOf = (text) => stripVTControlCharacters(text).split("\n");

describe("the first screen", () => {
  it("starts with the address and the name, in plain and then in large type", () => {
    const lines = linesOf(shown());
    assertEquals(lines[0], `Join Armada at ${JOIN} or http://armada.local:1234`);
    assertEquals(lines.slice(2, 5), largeText("192.168.100.200:1234"));
  });

  it("draws digits three lines tall, and no letters", () => {
    assertEquals(largeText("1.2"), ["▄█    ▀▀█", " █    █▀▀", "▀▀▀ ▀ ▀▀▀"]);
    assertEquals(largeText("lab:80"), []);
  });

  it("has the address's QR code, black on white whatever the theme", () => {
    const rows = shown().split("\x1b[38;5;16;48;5;231m").slice(1)
      .map((rest) => [...rest.split("\x1b")[0]]);
    const dots = rows.flatMap((row) => ["▀█", "▄█"].map((ink) => row.map((c) => ink.includes(c))));
    const { data, size } = encode(JOIN, { border: 2 });
    assertEquals(dots.slice(0, size), data);
  });

  it("names the other adapters, the data folder and the keys", () => {
    for (const text of ["172.17.0.1  docker0", "--address", "/data/armada", "Type h", "Ctrl+C"]) {
      assertStringIncludes(shown(), text);
    }
  });

  it("fits 80 by 24, so that the address does not scroll away", () => {
    const lines = linesOf(shown());
    assert(lines.length < 24);
    assert(lines.every((line) => line.length <= 80));
  });

  it("wraps no picture in a narrow window", () => {
    for (const columns of [20, 40, 60]) {
      const pictures = linesOf(shown({}, { columns })).filter((line) => /[▀▄█]/.test(line));
      assert(pictures.every((line) => line.length <= columns));
    }
  });

  it("is plain text in a log", () => {
    assertEquals(shown({}, null).replace(/[ -~\n]/g, ""), "");
  });

  it("says so when there is no network", () => {
    const text = shown({ join: null });
    assertStringIncludes(linesOf(text)[0], "no network");
    assertStringIncludes(text, REACH.local);
    assertFalse(text.includes("█"));
  });

  it("warns when the best address is a doubtful one", () => {
    assertStringIncludes(shown({ kind: "vpn" }), "VPN");
    assertStringIncludes(shown({ kind: "self-assigned" }), "No router");
  });
});
