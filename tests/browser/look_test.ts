import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  battleBetween,
  clientOf,
  fireAt,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { SEA_CELLS } from "../support/client.ts";

describe("the look", () => {
  it(
    "drains the clock from the server's figure, whatever the PC's clock says",
    withLab(async (lab) => {
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi")];
      await sari.addInitScript(() => Date.now = () => 0);
      await battleBetween(lab, sari, budi, { clock: "60" });
      const left = () => sari.locator("progress").evaluate(({ value }) => value);
      const start = await left();
      assert(start > 30_000 && start <= 60_000);
      await sari.waitForFunction(
        (start) => document.querySelector("progress").value < start - 300,
        start,
      );
    }),
  );

  it(
    "hides the fleet but not its damage, from the first byte of the next load",
    withLab(async (lab) => {
      const { match, first, second } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      for (const cell of ["A1", "J5"]) await fireAt(first, cell);
      await second.getByRole("button", { name: "Hide my fleet" }).click();
      const html = await (await clientOf(lab, second)).page(match);
      assert(/<html[^>]*class="fleet-hidden"/.test(html));
      await second.reload();
      assertEquals(await second.locator(".own .ship:visible").count(), 1);
      assert(await second.locator('#own-A1[data-mark="hit"]').isVisible());
      await second.getByRole("button", { name: "Show my fleet" }).click();
      assertEquals(await second.locator(".own .ship:visible").count(), 10);
    }),
  );

  for (const [locale, rules] of [["en", "sea"], ["id", "classic"]]) {
    it(
      `fits the battle on every screen (${locale}, ${rules})`,
      withLab(async (lab) => {
        const names = ["Wahyuningsih Wulandari W", "Muhammad Rizky Ramadhan"];
        const { first } = await battleBetween(
          lab,
          await lab.player(names[0], { locale }),
          await lab.player(names[1], { locale }),
          { rules },
        );
        await fireAt(first, "A9");
        for (const [width, height] of [[1366, 768], [800, 600], [1920, 1080]]) {
          await first.setViewportSize({ width, height });
          assertEquals(await overflowOf(first), { sideways: 0, down: 0 }, `${width}x${height}`);
          assert(
            await first.locator("#far .afloat").evaluate((list) =>
              list.scrollWidth <= list.clientWidth
            ),
          );
          assert((await first.locator("#board-enemy").boundingBox()).height > height / 2);
        }
        await first.setViewportSize(PHONE.viewport);
        assertEquals((await overflowOf(first)).sideways, 0);
        for (const part of ["#turn", "#board-enemy"]) {
          const { y, height } = await first.locator(part).boundingBox();
          assert(y >= 0 && y + height <= PHONE.viewport.height, part);
        }
      }),
    );
  }

  it(
    "costs at most 80 KB from the welcome page to a burning ship, and no asset twice",
    withLab(async (lab) => {
      const budi = await lab.client().asPerson("Budi");
      const match = await budi.do("/lobby/quick");
      await budi.lockIn(match);

      const page = await lab.visitor();
      const network = await page.context().newCDPSession(page);
      const [urls, fetched] = [new Map(), []];
      network.on(
        "Network.requestWillBeSent",
        ({ requestId, request }) => urls.set(requestId, request.url),
      );
      network.on("Network.loadingFinished", ({ requestId, encodedDataLength: bytes }) => {
        if (bytes > 0) {
          fetched.push({ url: urls.get(requestId), bytes });
        }
      });
      await network.send("Network.enable");
      await page.goto("/");
      await page.locator("#name").fill("Sari");
      await page.keyboard.press("Enter");
      await page.locator("#offers button").click();
      await page.locator('#own-A1[tabindex="0"]').click();
      await page.getByRole("button", { name: "Random" }).click();
      await page.locator("#ready .primary").click();
      await page.locator("#fire").waitFor();
      if (await budi.isOnTurn(match)) await budi.fire(match, "A2");
      await fireAt(page, "A1");
      await page.waitForLoadState("networkidle");
      const total = fetched.reduce((sum, { bytes }) => sum + bytes, 0);
      console.log(`A first visit took ${total} bytes.`);
      assert(total > 20_000 && total <= 80_000, `${total} bytes`);

      for (const path of ["/", match]) await page.goto(path, { waitUntil: "networkidle" });
      const assets = fetched.map(({ url }) => url).filter((url) => url.includes("/static/"));
      assertEquals(assets, [...new Set(assets)]);
    }),
  );

  for (
    const [device, options] of Object.entries({ laptop: LAPTOP, phone: { ...PHONE, locale: "id" } })
  ) {
    it(
      `has no WCAG 2.2 AA violation or sideways scroll on any page (${device})`,
      withLab(async (lab) => {
        const check = async (page, ...paths) => {
          for (const path of paths.length ? paths : [null]) {
            if (path) await page.goto(path);
            await assertAccessible(page);
            assertEquals((await overflowOf(page)).sideways, 0, page.url());
          }
        };
        const [stranger, sari, budi] = [
          await lab.visitor(options),
          await lab.player("Wahyuningsih Wulandari W", options),
          await lab.player("Muhammad Rizky Ramadhan", options),
        ];
        await stranger.goto("/");
        await stranger.locator("summary").click();
        await check(stranger);
        await check(stranger, "/help", "/bots", "/nowhere");

        const offer = await (await clientOf(lab, sari)).do("/lobby/quick");
        await check(sari, offer, "/account");
        await check(budi, "/", offer);
        await budi.locator(".huge").click();
        await budi.locator("#own-A1").click();
        await check(budi);
        await (await clientOf(lab, budi)).do(`${offer}/resign`);

        const { match, first, second } = await battleBetween(lab, sari, budi, { clock: "600" });
        for (let column = 0; column < 10; column++) {
          for (const page of [first, second]) await fireAt(page, `${"ABCDEFGHIJ"[column]}9`);
        }
        for (const cell of SEA_CELLS.slice(0, 5)) await fireAt(first, cell);
        await check(first);
        await check(second);
        await check(stranger, match);
        for (const cell of SEA_CELLS.slice(5)) await fireAt(first, cell);
        await check(first);
        await check(second, match, `${match}/review`, "/leaderboard", "/players/8");
      }),
    );
  }
});
