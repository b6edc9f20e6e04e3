import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { setTimeout as sleep } from "node:timers/promises";
import { seededRandom } from "../../game/random.ts";
import { Database } from "../../store/database.ts";
import { clientOf, fireAt, LAPTOP, withLab } from "../support/browser.ts";
import { SEA_CELLS, SEA_FLEET } from "../support/client.ts";

/** Two browsers, each on a network of its own, that get ready and learn who shoots first. */
async function getReady(lab, pages) {
  for (const page of pages) {
    await page.locator("#place").waitFor();
    // On a slow network the page's own load can come late, and would be counted as a reload.
    await page.waitForLoadState();
    const match = new URL(page.url()).pathname;
    await (await clientOf(lab, page)).htmx(`${match}/fleet`, { fleet: SEA_FLEET });
    await page.locator("#ready .primary").click();
  }
  await pages[0].locator("#fire").waitFor();
  return await pages[0].locator('#turn[data-cue="turn"]').count() ? pages : pages.toReversed();
}

/** Holds a network down for longer than a whole turn, while both pages say what is going on. */
async function outage(victim, opponent, begin) {
  begin();
  const began = performance.now();
  await victim.locator("#enemy-J10").click();
  await opponent.locator("#turn").getByText(/is cut off.* \d+ s/).waitFor();
  await victim.locator("#connection").getByText(/waits for you.* \d+ s/).waitFor();
  await victim.locator("#enemy-J9").click();
  await victim.getByRole("alert").getByText("did not answer").waitFor();
  await sleep(11_000 - (performance.now() - began));
  let lostPolls = 0;
  victim.on(
    "requestfailed",
    (request) => lostPolls += Number(request.url().includes("pageVersion=")),
  );
  victim.network.resume();
  await victim.locator("html:not(.offline)").waitFor();
  assert(lostPolls <= 2, `${lostPolls} polls went down dead connections once the network was back`);
}

describe("on networks that delay, stall and cut", () => {
  it(
    "two browsers play a clocked match and a rematch, and lose no turn",
    withLab(async (lab) => {
      const random = seededRandom(12);
      const pages = [];
      for (const name of ["Sari", "Budi"]) {
        const network = await lab.network();
        const page = Object.assign(await lab.player(name, { ...LAPTOP, network }), { network });
        network.delay(() => random() ** 3 * 400);
        pages.push(page);
      }
      const [sari, budi] = pages;
      await sari.locator("#custom").click();
      await sari.locator('select[name="clock"]').selectOption("10");
      await sari.locator("details button").click();
      await budi.locator("#offers").getByRole("button", { name: "Join" }).click();

      const [first, second] = await getReady(lab, pages);
      const loads = [];
      for (const page of pages) page.on("load", () => loads.push(page.url()));
      await fireAt(first, "A1");
      await outage(first, second, () => first.network.stall());
      await fireAt(first, "A9");
      await second.locator('#turn[data-cue="turn"]').waitFor();
      await outage(second, first, () => second.network.blackhole());
      for (const [index, cell] of SEA_CELLS.entries()) {
        if (index % 5 === 0) first.network.cut();
        await fireAt(second, cell);
      }
      await first.getByRole("heading", { name: "Defeat" }).waitFor();
      assertEquals(loads, []);

      await second.getByRole("button", { name: "Rematch" }).click();
      await first.getByRole("button", { name: /wants a rematch/ }).click();
      assertEquals(await getReady(lab, pages), [second, first]);
      first.network.stall();
      await fireAt(second, "A9");
      await second.locator("#turn").getByText("is cut off").waitFor();
      first.network.cut();
      first.network.resume();
      for (const cell of SEA_CELLS) await fireAt(first, cell);
      await second.getByRole("heading", { name: "Defeat" }).waitFor();
      assertEquals(loads.length, 2, "one for each, on going to the rematch");

      const database = new Database(`${lab.folder}/armada.db`, { readOnly: true });
      const events = database.all("SELECT event FROM events").map(({ event }) => JSON.parse(event));
      database.close();
      assert(events.every(({ type }) => type !== "expire"));
      const shots = events.filter(({ type }) => type === "shot");
      assertEquals(shots.length, 2 * SEA_CELLS.length + 3, "none of the clicks made while cut off");
      assertMatch(await first.locator(".result").innerText(), /whole fleet is sunk/);
    }),
  );
});
