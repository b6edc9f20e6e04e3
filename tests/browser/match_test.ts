import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Database } from "../../store/database.ts";
import { battleBetween, clientOf, fireAt, withLab } from "../support/browser.ts";
import { SEA_CELLS } from "../support/client.ts";

const marksOn = (page) =>
  page.locator(".cell").evaluateAll((cells) => cells.map(({ dataset }) => dataset.mark).join());

/** Clicks the first open cell on each turn, until the match is over or `shots` are fired. */
async function fireAway(page, shots = 100) {
  for (let fired = 0; fired < shots; fired++) {
    await page.locator('#turn[data-cue="turn"], .result').waitFor();
    if (await page.locator(".result").count()) return;
    await fireAt(
      page,
      await page.locator('#fire [data-mark="unknown"]').first().getAttribute("value"),
    );
  }
}

describe("a match in the browser", () => {
  it(
    "between two people goes from the lobby to a rematch by clicking",
    withLab(async (lab) => {
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi")];
      assertEquals(await sari.evaluate(() => isSecureContext), false);
      await sari.getByRole("button", { name: "Quick match" }).click();
      await budi.locator("#offers").getByRole("button", { name: "Join" }).click();

      for (const page of [sari, budi]) {
        for (const [index, cell] of "A1 F1 A3 E3 H3 A5 D5 F5 H5 J5".split(" ").entries()) {
          await page.locator(`#own-${cell}`).click();
          await page.locator(`#own-ship${index}[data-cells]`).waitFor();
        }
        await page.getByRole("button", { name: "Ready" }).click();
        if (page === sari) await budi.locator(".dock .tag", { hasText: "ready" }).waitFor();
      }
      await sari.locator("#fire").waitFor();
      const [first, second] = await sari.locator('[data-cue="turn"]').count()
        ? [sari, budi]
        : [budi, sari];
      await fireAt(first, "A9");
      await second.locator('#own-A9.last[data-mark="miss"]').waitFor();
      assertEquals(await second.title(), "Your turn! · Armada");
      for (const cell of SEA_CELLS) await fireAt(second, cell);

      await second.getByRole("heading", { name: "Victory!" }).waitFor();
      await first.getByRole("heading", { name: "Defeat" }).waitFor();
      assertEquals(await first.locator('#board-enemy .ship[data-mark="afloat"]').count(), 10);
      await first.getByRole("button", { name: "Rematch" }).click();
      await second.getByRole("button", { name: /wants a rematch/ }).click();
      for (const page of [first, second]) await page.locator("#place").waitFor();
    }),
  );

  it(
    "against the computer goes on to the end through a killed server",
    withLab(async (lab) => {
      const sari = await lab.player("Sari");
      await sari.getByRole("button", { name: "Play Cadet" }).click();
      await sari.getByRole("button", { name: "Random" }).click();
      await sari.locator("#ready .primary").click();
      await fireAway(sari, 3);
      await sari.locator('#turn[data-cue="turn"]').waitFor();
      const before = await marksOn(sari);

      await lab.kill();
      await sari.getByText("Reconnecting").waitFor();
      await sari.locator("#enemy-J10").click();
      await sari.getByText("The server did not answer").waitFor();
      await lab.restart();
      await sari.getByText("Reconnecting").waitFor({ state: "detached" });
      assertEquals(await marksOn(sari), before);

      await fireAway(sari);
      assertMatch(await sari.locator(".result").innerText(), /whole fleet is sunk/);
    }),
  );

  it(
    "follows a server that a power cut has set back",
    withLab(async (lab) => {
      const { first } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      for (const cell of ["A1", "A9"]) await fireAt(first, cell);
      await lab.kill();
      const database = new Database(`${lab.folder}/armada.db`);
      database.run("DELETE FROM events WHERE sequence = (SELECT max(sequence) FROM events)");
      database.close();
      await lab.restart();
      await first.locator('#enemy-A9[data-mark="unknown"]').waitFor();
      await fireAt(first, "B1");
    }),
  );

  it(
    "keeps half-typed chat and the focus through every update",
    withLab(async (lab) => {
      const { first, second } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      for (const page of [first, second]) await page.locator(".chat summary").click();
      await second.locator("#chat-text").pressSequentially("half a sent");
      await first.getByRole("button", { name: "Good luck!" }).click();
      for (const cell of ["J5", "A9"]) await fireAt(first, cell);
      await second.locator('#turn[data-cue="turn"]').waitFor();
      // Each page finds the server again in its own time, and refuses clicks until it has.
      const notices = [first, second].map((page) => page.getByText("Reconnecting"));
      await lab.kill();
      for (const notice of notices) await notice.waitFor();
      await lab.restart();
      for (const notice of notices) await notice.waitFor({ state: "detached" });
      await first.getByRole("button", { name: "Resign" }).click();
      await second.locator(".result").waitFor();

      await second.keyboard.type("ence");
      await second.keyboard.press("Enter");
      await first.locator("#chat-log").getByText("half a sentence").waitFor();
      await second.waitForFunction(() => document.querySelector("#chat-text").value === "");
    }),
  );

  it(
    "is the same after a reload, in a second tab and after Back",
    withLab(async (lab) => {
      const { match, first } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      await fireAt(first, "A1");
      await first.getByRole("link", { name: "How to play" }).click();
      await first.locator(".steps").waitFor();
      const tab = await first.context().newPage();
      await tab.goto(match);
      await fireAt(tab, "J5");
      await first.goBack();
      await first.locator('#enemy-J5[data-mark="sunk"]').waitFor();
      await fireAt(first, "B1");
      await tab.locator('#enemy-B1[data-mark="hit"]').waitFor();
      await first.reload();
      assertEquals(await marksOn(first), await marksOn(tab));
    }),
  );

  it(
    "shows a refusal and keeps the board",
    withLab(async (lab) => {
      const { second } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      await second.locator("#enemy-A1").click();
      await second.getByRole("alert").getByText("not your turn").waitFor();
      assertEquals(await second.locator('.cell[data-mark="unknown"]').count(), 200);
    }),
  );

  it(
    "drops a slow response that a newer push has overtaken",
    withLab(async (lab) => {
      const { first, second } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      const overtaken = Promise.withResolvers();
      await first.route("**/shots", async (route) => {
        const { url, headers } = { url: route.request().url(), headers: route.request().headers() };
        const answer = await (await clientOf(lab, first))
          .htmx(new URL(url).pathname, route.request().postData(), { "x-tab": headers["x-tab"] });
        await overtaken.promise;
        await route.fulfill({ contentType: "text/html", body: answer.text });
      });
      await first.locator("#enemy-A9").click();
      await fireAt(second, "B9");
      await first.getByText("fired at B9").waitFor();
      overtaken.resolve();
      await first.locator('#enemy-A9[data-mark="miss"]').waitFor();
      assertStringIncludes(await first.locator("#turn").innerText(), "Your turn!");
    }),
  );

  it(
    "goes on by polling where a proxy blocks sockets",
    withLab(async (lab) => {
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi")];
      let blocked = 0;
      for (const page of [sari, budi]) {
        await page.routeWebSocket(/socket/, (socket) => socket.close({ code: 1011 }, blocked++));
      }
      const { first, second } = await battleBetween(lab, sari, budi);
      await fireAt(first, "A9");
      for (const page of [first, second]) await page.locator(".chat summary").click();
      await second.getByRole("button", { name: "Oops!" }).click();
      await first.locator("#chat-log").getByText("Oops!").waitFor();
      for (const cell of SEA_CELLS) await fireAt(second, cell);
      await first.getByRole("heading", { name: "Defeat" }).waitFor();
      assert(blocked >= 2);
      assertEquals(await first.getByText("Reconnecting").count(), 0);
    }),
  );

  it(
    "can be played with JavaScript off",
    withLab(async (lab) => {
      const sari = await lab.player("Sari", { javaScriptEnabled: false });
      await sari.getByRole("button", { name: "Quick match" }).click();
      const match = new URL(sari.url()).pathname;
      const budi = await lab.client().asPerson("Budi");
      await budi.do(`${match}/join`);
      await budi.lockIn(match);

      await sari.getByRole("button", { name: "Rotate" }).click();
      await sari.locator("#own-A9").click();
      await sari.getByText("would be off the board").waitFor();
      await sari.locator("#own-A1").click();
      await sari.getByRole("button", { name: "Random" }).click();
      await sari.getByRole("button", { name: "Ready" }).click();
      if (await budi.isOnTurn(match)) {
        await budi.fire(match, "B1");
        await sari.getByText("Your turn!").waitFor();
      }
      for (const cell of SEA_CELLS) await fireAt(sari, cell);
      await sari.getByRole("heading", { name: "Victory!" }).waitFor();
    }),
  );
});
