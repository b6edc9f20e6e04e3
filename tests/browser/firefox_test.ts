import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LAN_NAME } from "../../tools/chromium.ts";
import { launchFirefox } from "../../tools/firefox.ts";
import { ServerProcess } from "../../tools/server_process.ts";
import { Client, SEA_CELLS, SEA_FLEET } from "../support/client.ts";

/** Longer than the time in which a click on a new control counts as half of a double click. */
const LOOK_MS = 450;

async function playMatch(page, server) {
  const shown = (selector) => page.waitForSelector(selector);
  const press = async (selector) => {
    await shown(selector);
    await new Promise((resolve) => setTimeout(resolve, LOOK_MS));
    await page.click(selector);
  };
  const budi = await new Client((path, init) => fetch(server.origin + path, init)).asPerson("Budi");
  const match = await budi.do("/lobby/quick");
  await budi.lockIn(match);

  await page.goto(`http://${LAN_NAME}:${server.port}/`);
  assertEquals(await page.evaluate(() => isSecureContext), false);
  await page.type("#name", "Sari");
  await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
  await Promise.all([page.waitForNavigation(), press("#offers button")]);

  for (const [index, ship] of SEA_FLEET.split(" ").entries()) {
    await page.click(`#own-${ship.split("-")[0]}`);
    await shown(`#own-ship${index}[data-cells]`);
  }
  await press("#ready .primary");
  await shown("#fire");

  if (await budi.isOnTurn(match)) await budi.fire(match, "J9");
  await shown('#turn[data-cue="turn"]');
  await press("#enemy-A9");
  await shown('#enemy-A9[data-mark="miss"]');
  await budi.fire(match, "J5", "A9");
  await shown('#own-J5[data-mark="sunk"]');
  await shown('#turn[data-cue="turn"]');
  for (const cell of SEA_CELLS) {
    await page.click(`#enemy-${cell}`);
    await shown(`#enemy-${cell}:not([data-mark="unknown"])`);
  }
  return await (await shown(".result h1")).evaluate(({ textContent }) => textContent);
}

/** Gives what a program in each language is told of its mistake on line 3. */
async function runPrograms(page, server) {
  const PROGRAMS = {
    python: "import random\ndef choose_cell(board):\n    return random.choice([])",
    javascript: "function chooseCell() {\n\n  JSON.parse('x');\n}",
  };
  const faults = [];
  for (const [language, source] of Object.entries(PROGRAMS)) {
    await page.goto(`http://${LAN_NAME}:${server.port}/bots/editor?language=${language}`);
    await page.$eval(".CodeMirror", (box, text) => box.CodeMirror.setValue(text), source);
    await page.click("#watch");
    const fault = await page.waitForSelector("#fault:not(:empty)", { timeout: 90_000 });
    faults.push(await fault.evaluate(({ textContent }) => textContent.split(":", 2).join(":")));
  }
  return faults;
}

function inFirefox(test) {
  return async () => {
    const folder = await Deno.makeTempDir();
    const server = await ServerProcess.start(["--data", folder]);
    let browser;
    try {
      browser = await launchFirefox();
      await test(await browser.newPage(), server);
    } finally {
      await browser?.close();
      await server.stop();
      await Deno.remove(folder, { recursive: true });
    }
  };
}

describe("Firefox", () => {
  it(
    "plays a whole match by clicking, with no error in the console",
    inFirefox(async (page, server) => {
      const problems = [];
      page.on("pageerror", (error) => problems.push(String(error)));
      page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
      assertEquals(await playMatch(page, server), "Victory!");
      assertEquals(problems, []);
    }),
  );
});

describe("the editor in Firefox", () => {
  it(
    "runs both languages, and finds the line of a mistake",
    inFirefox(async (page, server) => {
      await page.goto(`http://${LAN_NAME}:${server.port}/`);
      await page.type("#name", "Sari");
      await Promise.all([page.waitForNavigation(), page.keyboard.press("Enter")]);
      assertEquals(await runPrograms(page, server), ["Line 3: IndexError", "Line 3: SyntaxError"]);
    }),
  );
});
