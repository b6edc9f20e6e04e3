import { assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { LANGUAGES } from "../../views/language.ts";
import { TEXTS } from "../../views/texts.ts";
import {
  assertAccessible,
  clientOf,
  fireAt,
  overflowOf,
  pauseLikeAPerson,
  PHONE,
  withLab,
} from "../support/browser.ts";

const rivalOn = async (page) => [
  await page.locator("#mood-1").getAttribute("href"),
  await page.locator("#speech-1").textContent(),
];

describe("a rival", () => {
  it(
    "greets, and takes a hit with a new face and line, and fetches no other portrait",
    withLab(async (lab) => {
      const sari = await lab.visitor();
      const fetched = new Set();
      sari.on("request", (request) => fetched.add(/rivals\/\w+\.\w+/.exec(request.url())?.[0]));
      await sari.goto("/");
      await sari.locator("#name").fill("Sari");
      await sari.keyboard.press("Enter");
      await sari.getByRole("button", { name: "Play Cadet" }).click();
      await sari.getByRole("button", { name: "Random" }).click();
      const [face, greeting] = await rivalOn(sari);
      assertNotEquals(greeting, "");
      await sari.locator("#ready .primary").click();
      await pauseLikeAPerson(sari);
      while (await sari.locator('[id^="enemy-"][data-mark="hit"]').count() === 0) {
        const id = await sari.locator('[id^="enemy-"][data-mark="unknown"]').first().getAttribute(
          "id",
        );
        await fireAt(sari, id.slice("enemy-".length));
      }
      // A hit earns another shot, so the rival has not moved since.
      const hurt = await rivalOn(sari);
      assertEquals(hurt[0], face.replace("#calm", "#worried"));
      assertNotEquals(hurt[1], greeting);
      await sari.reload();
      assertEquals(await rivalOn(sari), hurt);
      assertEquals([...fetched].filter(Boolean), ["rivals/cadet.svg"]);
    }),
  );

  it(
    "is chosen from all seven on a phone without scripts",
    withLab(async (lab) => {
      const sari = await lab.player("Sari", { ...PHONE, javaScriptEnabled: false });
      await sari.getByRole("link", { name: "All seven rivals" }).click();
      await sari.getByLabel("Rules").selectOption("quick");
      await sari.getByRole("button", { name: "Play Navigator" }).click();
      await sari.getByText("Sink all 4 ships").waitFor({ state: "attached" });
      await sari.getByRole("heading", { name: "Navigator" }).waitFor();

      const budi = await lab.player("Budi", PHONE);
      await budi.goto("/rivals");
      assertEquals((await overflowOf(budi)).sideways, 0);
      await assertAccessible(budi);
    }),
  );

  it(
    "has room on a phone for every one of its lines, in each language",
    withLab(async (lab) => {
      const sari = await lab.player("Sari", PHONE);
      const client = await clientOf(lab, sari);
      for (const level of LEVEL_NAMES) {
        const match = await client.do("/matches", { opponent: level });
        await client.lockIn(match, "random");
        for (const language of LANGUAGES) {
          await client.do("/preferences", { language });
          await sari.context().addCookies(
            [...client.cookies].map(([name, value]) => ({ name, value, url: lab.origin })),
          );
          await sari.goto(match);
          const lines = Object.values(TEXTS[language].rivals.voices[level]).flat();
          const cut = await sari.locator("#speech-1").evaluate(
            (bubble, lines) =>
              lines.filter((line) => {
                bubble.textContent = line;
                return bubble.scrollHeight > bubble.clientHeight + 1;
              }),
            lines,
          );
          assertEquals(cut, []);
        }
        await client.do(`${match}/resign`);
      }
    }),
  );

  it(
    "has a column in the list of bots, which still fits a phone",
    withLab(async (lab) => {
      await lab.client().asBot("Robo");
      const page = await lab.visitor(PHONE);
      await page.goto("/bots");
      await page.getByRole("columnheader", { name: "Admiral" }).scrollIntoViewIfNeeded();
      assertEquals((await overflowOf(page)).sideways, 0);
      await assertAccessible(page);
    }),
  );
});
