// `deno task screenshot`: plays the opening of a match in Chromium, for the README's picture.
import { join } from "node:path";
import { LAN_NAME, launchChromium } from "./chromium.ts";
import { post, signIn } from "./page/forms.ts";
import { PROJECT_ROOT, ServerProcess } from "./server_process.ts";

const FLEETS = [
  "B2-E2 H2-H4 C9-E9 A5-A6 D5-E5 I7-I8 J1 C7 G7 G10",
  "G2-G5 B8-D8 A3-C3 I8-J8 E1-E2 F10-G10 J2 A6 D5 J5",
];

/** Each player's turns. Every turn but the last ends with a miss. */
const TURNS = [
  ["E7", "G3 G4 G2 G5 B1", "D5 I7", "J10", "C8 B8"],
  ["F4", "D5 E5 J5", "C2 D2 B8", "G7 H3 A1"],
];

const OUTPUT = join(PROJECT_ROOT, "docs", "screenshot.png");

const folder = await Deno.makeTempDir();
const server = await ServerProcess.start(["--data", folder]);
const browser = await launchChromium();

const origin = `http://${LAN_NAME}:${server.port}`;

try {
  const pages = [
    await signIn(browser, origin, "Sari"),
    await signIn(browser, origin, "Budi"),
  ] as const;
  const [sari, budi] = pages;
  const match = await post(sari, "/matches", { opponent: "human" });
  await post(budi, `${match}/join`);
  for (const [seat, page] of pages.entries()) {
    await post(page, `${match}/fleet`, { fleet: FLEETS[seat]! });
    await post(page, `${match}/ready`);
  }
  await budi.goto(match);
  if (await budi.locator('#turn[data-cue="turn"]').count()) {
    await post(budi, `${match}/shots`, { cell: "F8" });
  }
  for (let turn = 0; turn < TURNS.flat().length; turn++) {
    for (const cell of TURNS[turn % 2]![turn >> 1]!.split(" ")) {
      await post(pages[turn % 2]!, `${match}/shots`, { cell });
    }
  }
  await post(sari, `${match}/chat`, { phrase: "luck" });
  await post(budi, `${match}/chat`, { text: "How did you find my battleship?!" });
  await sari.goto(match, { waitUntil: "networkidle" });
  await sari.waitForTimeout(5000);
  await sari.screenshot({ path: OUTPUT });
  console.log(`Wrote ${OUTPUT}`);
} finally {
  await browser.close();
  await server.stop();
  await Deno.remove(folder, { recursive: true });
}
