import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  indentAfter,
  indentBefore,
  levelIn,
  lookAlikeIn,
  tidied,
} from "../../static/bots/typing.js";

describe("typing a program", () => {
  it("takes the width of a level from the program", () => {
    assertEquals(levelIn(["def f():", " # note", "   x"], 4), 3);
    assertEquals(levelIn(["/*", " * note", " */", "if (x) {", "\ty"], 2), 4);
    assertEquals(levelIn(["x = 1"], 4), 4);
  });

  it("keeps any indent on Enter, and goes a level in after an opening", () => {
    const LINES = [
      ["python", "     x = 1", 5],
      ["python", "\tx = 1", 4],
      ["python", "  if x // 2:  # half", 4],
      ["python", "  if mark == '#':", 4],
      ["python", "  # note:", 2],
      ["javascript", "  if (x) { // note", 4],
    ];
    for (const [language, line, indent] of LINES) {
      assertEquals(indentAfter(line, 2, language), indent, line);
    }
  });

  it("goes one level out on Backspace, and never past the block above", () => {
    const above = ["def f():", "    if x:", "", "      y"];
    assertEquals([6, 4, 12].map((indent) => indentBefore(above, indent, 4)), [4, 0, 8]);
  });

  it("makes a pasted line mean what it looks like", () => {
    const LINES = {
      "  \tx = 1": "    x = 1",
      "\u00a0\u00a0x\u200b\u00a0= 1": "  x = 1",
      "print(“it’s”)": `print("it's")`,
      'print("a “good” shot")': 'print("a “good” shot")',
    };
    for (const [pasted, kept] of Object.entries(LINES)) assertEquals(tidied(pasted), kept);
  });

  it("finds what only looks like code, outside texts and comments", () => {
    const lines = ['x = “." + "', "x = ‘.’", "x\u00a0= 1", "x\u200b", "x – 1", '"“" # ’'];
    assertEquals(
      lines.map(lookAlikeIn),
      ["curlyDouble", "curlySingle", "oddSpace", "invisible", "dash", undefined],
    );
  });
});
