import { assert, assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { setTimeout as sleep } from "node:timers/promises";
import { battleBetween, clientOf, LAPTOP, PHONE, withLab } from "../support/browser.ts";
import { startBattle } from "../support/client.ts";
import { eventually } from "../support/test_server.ts";

function postsOf(page) {
  const posts = [];
  page.on("request", (request) => {
    if (request.method() === "POST") posts.push(request.url().split("/").at(-1));
  });
  return posts;
}

/** The second click is handled long after the first has had its effect, as on a slow PC. */
async function doubleClick(page, control, hasActed) {
  const { x, y, width, height } = await control.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    if (clickCount === 1) await hasActed.waitFor().then(() => sleep(500));
  }
}

describe("a double click", () => {
  for (const javaScriptEnabled of [true, false]) {
    it(
      `on a level makes one match on a slow answer, scripts ${javaScriptEnabled ? "on" : "off"}`,
      withLab(async (lab) => {
        const network = await lab.network();
        const sari = await lab.player("Sari", { ...LAPTOP, network, javaScriptEnabled });
        const { x, y } = await sari.getByRole("button", { name: "Play Cadet" }).boundingBox();
        network.delay(({ toServer }) => toServer ? 0 : 400);
        for (const pause of [150, 350, 0]) {
          await sari.mouse.click(x + 20, y + 20);
          await sleep(pause);
        }
        await sari.locator("#place").waitFor();
        const lobby = await (await clientOf(lab, sari)).page("/");
        assertEquals(lobby.match(/id="mine-/g).length, 1);
      }),
    );
  }

  it(
    "on Ready fires no shot and shows no error, however quick the answer",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      const posts = postsOf(sari);
      for (const quick of [true, false]) {
        const client = await clientOf(lab, sari);
        const match = await client.do("/matches", { opponent: "hunter" });
        await client.do(`${match}/fleet`, { fleet: "random" });
        await sari.goto(match);
        const ready = sari.getByRole("button", { name: "Ready" });
        if (quick) await doubleClick(sari, ready, sari.locator("#fire"));
        else await ready.dblclick();
        await sari.locator('#turn[data-cue="turn"]').waitFor();
        assertEquals(await sari.locator("#fire .cell:hover").count(), 1, "a cell is under Ready");
        await sari.locator("#enemy-A1").click();
        await sari.locator('#enemy-A1:not([data-mark="unknown"])').waitFor();
        assertEquals(posts.splice(0), ["ready", "shots"]);
      }
    }),
  );

  it(
    "on the puzzle's Stop does not shuffle again, and nor does Space after the arrows",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      await sari.goto("/arcade/puzzle");
      const posts = postsOf(sari);
      await sari.getByRole("button", { name: "Shuffle" }).click();
      const playing = sari.locator('[data-phase="playing"]');
      await doubleClick(sari, sari.getByRole("button", { name: "Stop" }), playing);
      for (const key of ["ArrowUp", "ArrowDown", "Space", "ArrowLeft"]) {
        await sari.keyboard.press(key);
      }
      await eventually(() => posts.length === 5);
      await sari.getByRole("button", { name: "Hint" }).click();
      await sari.locator(".hinted").waitFor();
      assertEquals(posts.length, 6);
    }),
  );
});

describe("quick shots at different cells", () => {
  for (const [how, device] of [["click", LAPTOP], ["tap", PHONE]]) {
    it(
      `all count, by ${how}, on a slow network`,
      withLab(async (lab) => {
        const network = await lab.network();
        const pages = [];
        for (const name of ["Sari", "Budi"]) {
          pages.push(await lab.player(name, { ...device, network }));
        }
        const { first } = await battleBetween(lab, ...pages);
        network.delay(() => 200);
        for (const cell of ["A1", "B1", "C1", "D1", "F1", "G1"]) {
          await first.locator(`#enemy-${cell}`)[how]();
        }
        await first.locator('#enemy-G1[data-mark="hit"]').waitFor();
        assertEquals(await first.locator('#fire .cell[data-mark="sunk"]').count(), 4);
      }),
    );
  }
});

describe("a hidden tab", () => {
  it(
    "calls its player by title, icon and sound, and is calm again afterwards",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      const match = await (await clientOf(lab, sari)).do("/lobby/quick");
      await sari.goto("/arcade");
      await sari.locator("#sound").click();
      const icon = () => sari.locator('link[rel="icon"]').evaluate(({ href }) => href);
      const calm = [await sari.title(), await icon()];
      await sari.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true });
        globalThis.tones = 0;
        const { start } = OscillatorNode.prototype;
        OscillatorNode.prototype.start = function (...when) {
          globalThis.tones++;
          start.apply(this, when);
        };
      });
      const budi = await lab.client().asPerson("Budi");
      await budi.do("/lobby/quick");
      for (const start of ["● Your match", "Your match"]) {
        await eventually(async () => (await sari.title()).startsWith(start));
      }
      assertNotEquals(await icon(), calm[1]);
      assert(await sari.evaluate(() => globalThis.tones > 0));
      await budi.do(`${match}/resign`);
      await eventually(async () => await sari.title() === calm[0]);
      assertEquals(await icon(), calm[1]);
    }),
  );
});

describe("with JavaScript off", () => {
  it(
    "a pairing is seen, half-typed chat is kept, and Resign asks first",
    withLab(async (lab) => {
      const sari = await lab.player("Sari", { ...LAPTOP, javaScriptEnabled: false });
      const [client, budi] = [await clientOf(lab, sari), await lab.client().asPerson("Budi")];
      const { match, first } = await startBattle(client, budi, { clock: "600" });
      if (first === client) await client.fire(match, "A7");
      await sari.getByRole("link", { name: "Go to the match" }).click();

      assertEquals(await sari.locator("#chat-text").isVisible(), false);
      await sari.getByRole("link", { name: "Write" }).click();
      await sari.locator("#chat-text").fill("half a sent");
      await budi.fire(match, "A7");
      await sari.frameLocator("iframe").getByText("Your turn against Budi").waitFor();
      await sari.locator("#chat-text").press("Enter");
      await sari.locator("#chat-log").getByText("half a sent").waitFor();

      await sari.getByRole("button", { name: "Resign" }).click();
      assertMatch(await budi.page(match), /stage battle playing"/);
      await sari.getByRole("button", { name: "Yes" }).click();
      await sari.getByRole("heading", { name: "Defeat" }).waitFor();
      await budi.do(`${match}/rematch`);
      await sari.getByRole("button", { name: /wants a rematch/ }).waitFor();
    }),
  );
});
