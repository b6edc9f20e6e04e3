import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { setTimeout as sleep } from "node:timers/promises";
import { pick, seededRandom } from "../../game/random.ts";
import { clientOf, LAPTOP, withLab } from "../support/browser.ts";
import { OPEN_WATER, SEA_CELLS } from "../support/client.ts";
import { assertLikeFreshLoad } from "../support/drawing.ts";

/** The clicks of each page that are on their way, and so may still change the match. */
const underWay = new WeakMap();

const assertCatchesUp = (page) => assertLikeFreshLoad(page, () => underWay.get(page) > 0);

/** Passes each answer and frame to `meddle`, with the ways to deliver it or to lose it. */
async function intercept(lab, page, meddle) {
  const client = await clientOf(lab, page);
  const count = (step) => (request) =>
    request.method() === "POST" && underWay.set(page, (underWay.get(page) ?? 0) + step);
  page.on("request", count(1)).on("requestfinished", count(-1)).on("requestfailed", count(-1));
  await page.route(/\/(socket\?|(shots|fleet|dock|ready|chat)(\?|$))/, async (route) => {
    const request = route.request();
    const { pathname, search } = new URL(request.url());
    const headers = Object.fromEntries(
      Object.entries(request.headers()).filter(([name]) => /^(x-|hx-|content-type)/.test(name)),
    );
    const init = { method: request.method(), headers, body: request.postData() ?? undefined };
    const { status, text } = await client.request(pathname + search, init);
    const deliver = () => route.fulfill({ status, contentType: "text/html", body: text });
    await meddle({ path: pathname, deliver, lose: () => route.abort() }).catch(() => {});
  });
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((frame) =>
      meddle({ deliver: () => socket.send(frame), lose() {} }).catch(() => {})
    );
  });
}

describe("a page ends up as a fresh load would be", () => {
  it(
    "when the answer to Ready is overtaken by the computer's first shot",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      await intercept(lab, sari, async ({ path, deliver }) => {
        if (path?.endsWith("/ready")) await sleep(1000);
        await deliver();
      });
      const client = await clientOf(lab, sari);
      // A rematch changes who shoots first, so the computer does in one of these two.
      let match = await client.do("/matches", { opponent: "hunter" });
      for (const round of [1, 2]) {
        await client.do(`${match}/fleet`, { fleet: "random" });
        await sari.goto(match);
        await sari.getByRole("button", { name: "Ready" }).click();
        await sari.locator('#turn[data-cue="turn"] ~ #far #fire').waitFor();
        await assertCatchesUp(sari);
        await client.do(`${match}/resign`);
        if (round === 1) match = await client.do(`${match}/rematch`);
      }
    }),
  );

  for (const seed of [1, 2, 3]) {
    it(
      `when answers and frames are delayed, lost and reordered, from seed ${seed}`,
      withLab(async (lab) => {
        lab.expectOutage();
        const [chance, choice] = [seededRandom(seed), seededRandom(seed + 100)];
        const sari = await lab.player("Sari");
        const [budi, host] = [await lab.client().asPerson("Budi"), lab.client()];
        await host.get(await lab.server.hostLink());
        const match = await (await clientOf(lab, sari))
          .do("/matches", { opponent: "human", clock: "0" });

        let [rough, meddled] = [false, 0];
        await intercept(lab, sari, async ({ deliver, lose }) => {
          if (!rough) return await deliver();
          meddled++;
          if (chance() < 0.15) return await lose();
          await sleep(chance() ** 2 * 600);
          await deliver();
        });
        await sari.goto(match);

        const press = (selector) =>
          sari.evaluate((selector) => document.querySelector(selector)?.click(), selector);
        const cell = () => pick([...SEA_CELLS, ...OPEN_WATER], choice);
        const ANY_TIME = [
          () => press("#phrases button"),
          () => budi.post(`${match}/chat`, { phrase: "luck" }),
          () => budi.post("/account/name", { name: `Budi ${cell()}` }),
          () => host.post("/host/announcement", { text: cell() }),
          () => host.post(`/host/players/8/${pick(["mute", "unmute"], choice)}`),
        ];
        const roughly = async (times, ...moves) => {
          rough = true;
          for (let time = 0; time < times; time++) {
            await pick(choice() < 0.25 ? ANY_TIME : moves, choice)();
            await sleep(choice() * 80);
          }
          rough = false;
          await assertCatchesUp(sari);
        };

        await budi.do(`${match}/join`);
        await budi.lockIn(match);
        // An open page keeps him connected, which would otherwise change by itself.
        const budiPage = await lab.visitor();
        await budiPage.context().addCookies(
          [...budi.cookies].map(([name, value]) => ({ name, value, url: lab.origin })),
        );
        await budiPage.goto("/help");
        await roughly(12, () => press("#random button"), () => press(`#own-${cell()}`));
        await (await clientOf(lab, sari)).do(`${match}/fleet`, { fleet: "random" });
        const shots = [
          () => press("#ready button"),
          () => press(`#enemy-${cell()}`),
          () => budi.post(`${match}/shots`, { cell: cell() }),
        ];
        await roughly(50, ...shots);
        await roughly(6, ...shots, () => budi.post(`${match}/resign`));
        assert(meddled > 20, `Only ${meddled} updates were meddled with`);
      }),
    );
  }

  it(
    "by polling, in a browser whose WebSocket throws",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      await sari.addInitScript(() => {
        globalThis.WebSocket = function () {
          throw new DOMException("The operation is insecure.", "SecurityError");
        };
      });
      await sari.getByRole("button", { name: "Quick match" }).click();
      await sari.locator(".radar").waitFor();
      await (await lab.client().asPerson("Budi")).do("/lobby/quick");
      await sari.locator("#place").waitFor();
    }),
  );

  it(
    "when its player is removed and readmitted, and before it has a player",
    withLab(async (lab) => {
      const [sari, stranger, host] = [
        await lab.player("Sari"),
        await lab.visitor(LAPTOP),
        lab.client(),
      ];
      await stranger.goto("/");
      await stranger.locator("#name").fill("Bu");
      await host.get(await lab.server.hostLink());
      await host.do("/host/players/8/remove");
      await sari.locator(".page-error").waitFor();
      await host.do("/host/players/8/readmit");
      await sari.locator(".lobby").waitFor();
      await host.do("/host/announcement", { text: "Use your real name" });
      await stranger.getByText("Use your real name").waitFor();
      assertEquals(await stranger.locator("#name").inputValue(), "Bu");
    }),
  );
});
