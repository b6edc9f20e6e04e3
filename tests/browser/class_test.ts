import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  battleBetween,
  clientOf,
  fireAt,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";

async function hostOf(lab) {
  const page = await lab.visitor();
  await page.goto(await lab.server.hostLink());
  return page;
}

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

describe("class day in the browser", () => {
  it(
    "runs a tournament from the console, live on the projector",
    withLab(async (lab) => {
      const [host, wall] = [await hostOf(lab), await lab.visitor()];
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi", PHONE)];
      await wall.goto("/projector");
      await wall.getByRole("heading", { name: lab.origin }).waitFor();
      await wall.getByRole("img", { name: "QR code" }).waitFor();
      await assertAccessible(host);

      await host.getByLabel("Length in minutes").fill("20");
      await press(host, "Start the tournament");
      await wall.getByRole("timer").getByText(/^19:\d\d$/).waitFor();
      await press(sari, "Join the tournament");
      await sari.getByText("You are in.").waitFor();
      await assertAccessible(sari);
      await press(budi, "Join the tournament");
      for (const page of [sari, budi]) await page.locator("#place").waitFor();
      const match = new URL(sari.url()).pathname;
      for (const page of [sari, budi]) await (await clientOf(lab, page)).lockIn(match);
      await sari.locator("#fire").waitFor();
      const leader = await sari.locator('[data-cue="turn"]').count() ? sari : budi;
      await fireAt(leader, "J5");

      await wall.locator('.duel .ship[data-mark="sunk"]').waitFor();
      assertEquals(await wall.locator(".ship use").count(), 1);
      assertEquals(await overflowOf(wall), { sideways: 0, down: 0 });
      await assertAccessible(wall);

      await press(host, "5 more minutes");
      await wall.getByRole("timer").getByText(/^2[34]:\d\d$/).waitFor();
      await press(host, "End it now");
      await leader.getByRole("heading", { name: "Victory!" }).waitFor();
      assertMatch(await wall.locator(".podium").innerText(), leader === sari ? /Sari/ : /Budi/);
      await assertAccessible(wall);
      await budi.getByRole("link", { name: "Back to the tournament" }).click();
      await budi.locator(".podium").waitFor();
      await assertAccessible(budi);
      assertEquals((await overflowOf(budi)).sideways, 0);
    }),
  );

  it(
    "lets the host keep order, and a pupil move to another PC",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Rude")];
      await battleBetween(lab, sari, budi, { clock: "600" });
      await budi.locator(".chat summary").click();
      await budi.locator("#chat-text").fill("something rude");
      await press(budi, "Send");
      await host.locator("#rest > summary").click();
      await host.locator("#messages").getByText("something rude").waitFor();

      await host.locator("#announcement").fill("Eyes to the front");
      await press(host, "Announce");
      await (await clientOf(lab, host)).do("/host/pause", { paused: "on" });
      await sari.getByText("Eyes to the front").waitFor();
      await sari.locator('[data-clock*="false"]').waitFor({ state: "attached" });
      await sari.getByText("paused every clock").waitFor();
      await sari.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
      await press(host, "Let them play on");
      await sari.getByText("paused every clock").waitFor({ state: "detached" });
      await press(host, "Off");
      await sari.locator(".chat summary").click();
      await sari.getByText("switched chat off").waitFor();

      const row = host.locator("#players details", { hasText: "Rude" });
      await row.locator("summary").click();
      await assertAccessible(host);
      await row.getByLabel("New name").fill("Budi");
      await press(host, "Rename");
      await sari.locator(".side-head").getByText("Budi").waitFor();
      await press(host, "New code");

      const newPc = await lab.visitor();
      await newPc.goto("/");
      await newPc.getByText("Already playing on another PC?").click();
      await newPc.locator("details [name=name]").fill("Budi");
      await newPc.getByLabel("Code").fill(await host.locator(".code").innerText());
      await press(newPc, "Continue here");
      await newPc.locator("#board-own").waitFor();
      await budi.locator("#board-seat0").waitFor();

      await host.locator("#rest > summary").click();
      const [download] = await Promise.all([
        host.waitForEvent("download"),
        host.getByText("Download a backup").click(),
      ]);
      assert((await Deno.readTextFile(await download.path())).startsWith("SQLite format 3"));
      await sari.goto("/");
      await press(host, "Start a new class");
      await sari.getByLabel("Your name").first().waitFor();
    }),
  );

  it(
    "steps and plays through a review, with a link to each move",
    withLab(async (lab) => {
      const { first, second } = await battleBetween(
        lab,
        await lab.player("Sari"),
        await lab.player("Budi"),
      );
      for (const cell of ["A1", "J10"]) await fireAt(first, cell);
      for (const cell of ["J5", "E9"]) await fireAt(second, cell);
      await press(first, "Resign");
      await first.getByRole("link", { name: "Review" }).click();
      const atMove = (move) => first.getByRole("heading", { name: `Move ${move} of 4` }).waitFor();
      await atMove(2);
      await first.getByRole("link", { name: "Previous move" }).click();
      await atMove(1);
      await first.locator('.cell[tabindex="0"]').first().waitFor();
      await first.keyboard.press("ArrowRight");
      await first.waitForURL(/move=2$/);
      assertEquals(await first.locator(".cell.last").getAttribute("data-mark"), "miss");
      assertMatch(
        await first.locator(".cell.best").getAttribute("aria-label"),
        /^(B1|A2), .*best cell, chance/,
      );
      await first.reload();
      await first.getByRole("link", { name: "Previous move" }).click();
      await atMove(1);
      await press(first, "Play");
      await atMove(4);
      await first.locator("#hiding-1").getByText(/^\d+$/).waitFor();
    }),
  );
});
