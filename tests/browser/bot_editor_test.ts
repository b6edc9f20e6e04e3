import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { assertAccessible, overflowOf, PHONE, withLab } from "../support/browser.ts";
import { openEditor, programIn, setProgram } from "../support/programs.ts";

/** Programs that go wrong, each with the message, the line that is marked and what it prints. */
const MISTAKES = {
  python: [
    [
      "def choose_cell(board):\n    print(board[0], end='')\n    return [][1]",
      /^Line 3: IndexError/,
      "3",
      "..........",
    ],
    ["from random import *\nprint(sample([7], 1))\n\ninput()", /^Line 4: EOFError/, "4", "[7]"],
    ["x = 1\nif x\n", /^Line 2: SyntaxError/, "2", ""],
    ["def choose(board): pass", /needs a function called choose_cell/, undefined, ""],
  ],
  javascript: [
    [
      "function chooseCell(_, ships) {\n  console.log('<b>', ships.slice(0, 2));\n  oops();\n}",
      /^Line 3: ReferenceError/,
      "3",
      "<b> [4,3]",
    ],
    ["function chooseCell() {\n  return 1 +;\n}", /^Line 2: SyntaxError/, "2", ""],
    ["function chooseCell() {}", /returned “undefined”/, undefined, ""],
    ["function chooseCell() { print('in'); for (;;); }", /loop that never ends/, undefined, "in"],
  ],
};

/** It goes wrong unless each game has variables of its own. */
const COUNTING = {
  python:
    "n = 0\ndef choose_cell(board, ships):\n    global n\n    n += 1\n    print(n)\n    return (0, 0) if n == 1 else (9, 9) if n == 2 else 'done'",
  javascript: "let n = 0;\nconst chooseCell = () => (print(++n), ['A1', 'J10', 'done'][n - 1]);",
};

async function faultAfter(page, source, button) {
  await setProgram(page, source);
  await page.click(button);
  const message = await page.locator("#fault:not(:empty)").textContent();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  const [line] = await page.locator(".faulty .CodeMirror-linenumber").allTextContents();
  return [message, line, await page.textContent("#output")];
}

describe("the bot editor", () => {
  for (const language of ["python", "javascript"]) {
    it(
      `runs the example in ${language}, and points to mistakes`,
      withLab(async (lab) => {
        const page = await lab.player("Sari");
        await openEditor(page, language);
        await page.click("#watch");
        await page.locator("#trial-panel .last").waitFor();
        await page.click("#stop");

        for (const [source, expected, ...rest] of MISTAKES[language]) {
          const [message, ...found] = await faultAfter(page, source, "#watch");
          assertMatch(message, expected);
          assertEquals(found, rest, source);
        }
        const [message, , printed] = await faultAfter(page, COUNTING[language], "#test");
        assertStringIncludes(message, "“done”");
        assertEquals(printed, "1\n2\n3");
      }),
    );
  }

  it(
    "saves what is typed, and plays on in the league through a restart",
    withLab(async (lab) => {
      const page = await lab.player("Sari", PHONE);
      await openEditor(page, "javascript");
      await page.click("#enter");
      const link = await page.locator("#league a").getAttribute("href");
      await assertAccessible(page);
      assertEquals((await overflowOf(page)).sideways, 0);

      await lab.kill();
      await page.locator(".CodeMirror").tap({ position: { x: 200, y: 12 } });
      await page.keyboard.type("typed");
      await page.locator("#saved.failed").waitFor();
      const typed = await programIn(page);
      assertStringIncludes(typed, "typed");
      await lab.restart();
      await page.locator("#saved", { hasText: /^Saved$/ }).waitFor();
      await page.waitForResponse(/league\/play\?match=\w+&shots=([3-9]|\d\d)/);

      await page.reload();
      await page.locator(".CodeMirror").waitFor();
      assertEquals(await programIn(page), typed);
      await page.goto(link);
      await page.locator(`a[href="${link}/review"]`).waitFor();
    }),
  );
});
