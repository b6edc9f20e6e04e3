import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { assertAccessible, clientOf, overflowOf, PHONE, withLab } from "../support/browser.ts";
import { openEditor, programIn, setProgram, startRun } from "../support/programs.ts";

/** Programs that go wrong, each with the message, the line that is marked and what it prints. */
const MISTAKES = {
  python: [
    [
      "def choose_cell(board):\n    print(board[0], end='')\n    return [][1]",
      /^Line 3: IndexError/,
      "3",
      "..........",
    ],
    [
      "def choose_cell(board):\n  print(1)\n  while True: pass",
      /loop that never ends/,
      undefined,
      "1",
    ],
  ],
  javascript: [
    [
      "function chooseCell(_, ships) {\n  console.log('<b>', ships.slice(0, 2));\n  oops();\n}",
      /^Line 3: ReferenceError/,
      "3",
      "<b> [4,3]",
    ],
    ["function chooseCell() {\n  return 1 +;\n}", /^Line 2: SyntaxError/, "2", ""],
    ["function chooseCell() {\n\n  JSON.parse('x');\n}", /^Line 3: SyntaxError/, "3", ""],
    ["\n[].reduce(() => {});", /^Line 2: TypeError/, "2", ""],
    ["\nlet mark = “.”;", /^Line 2: This line has curly quotes/, "2", ""],
    ["function choose() {}", /needs a function called chooseCell/, undefined, ""],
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
  await startRun(page, button);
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
        await startRun(page, "#watch");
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
    "indents as the program does, tidies what is pasted, and gives it as a file",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      // Held up, so that the progress bar stays.
      await page.route("**/*.wasm", () => {});
      await openEditor(page, "python");
      await page.getByLabel("Loading Python").waitFor();
      await setProgram(page, "def f():\n   if x:");
      await page.click(".CodeMirror");
      for (const key of ["Control+End", "Enter", "y", "Enter", "Backspace", "z", "Enter"]) {
        await page.keyboard.press(key);
      }
      await page.locator(".CodeMirror textarea").evaluate((area) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", "a\u00a0= “.”\n\tb");
        area.dispatchEvent(
          new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
        );
      });
      const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
      assertEquals(
        [file.suggestedFilename(), await Deno.readTextFile(await file.path())],
        ["bot.py", 'def f():\n   if x:\n      y\n   z\n   a = "."\n    b'],
      );
    }),
  );

  it(
    "tells a browser that cannot run Python which one it needs",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      await page.route("**/*.wasm", (route) => route.fulfill({ body: "of a later standard" }));
      await openEditor(page, "python");
      await page.locator("#fault", { hasText: /needs Chrome or Edge 112.*JavaScript/ }).waitFor();
    }),
  );

  it(
    "loses nothing when the page is left before the server has the text",
    withLab(async (lab) => {
      const page = await lab.player("Sari");
      await openEditor(page, "javascript");
      await page.route("**/bots/editor", (route) => route.fulfill({ status: 204 }));
      await setProgram(page, "// the last words");
      await page.goto("/");
      await page.unrouteAll();
      await openEditor(page, "javascript");
      await page.locator("#saved", { hasText: /^Saved$/ }).waitFor();
      assertStringIncludes(await (await clientOf(lab, page)).page("/bots/editor"), "last words");
      assertEquals(
        await page.evaluate(() => Object.keys(localStorage).join().includes("program")),
        false,
      );
    }),
  );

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
