import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { inScratchFolder } from "../../tools/package/run.ts";
import {
  assertAccessible,
  clientOf,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";

async function hostOf(lab, options) {
  const page = await lab.visitor(options);
  await page.goto(await lab.server.hostLink());
  return page;
}

async function assertUsable(page) {
  await assertAccessible(page);
  assertEquals((await overflowOf(page)).sideways, 0);
}

describe("the data in the browser", () => {
  for (const [screen, options] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
    it(
      `is downloaded, restored and moved on a ${screen}, and open pages follow`,
      withLab((lab) =>
        inScratchFolder(async (stick) => {
          const host = await hostOf(lab, options);
          const client = await clientOf(lab, host);
          await client.do("/host/password", { password: "a long password" });
          await host.goto(await client.do("/host/classes", { name: "7A", list: "Ayu\nBudi" }));
          await assertUsable(host);
          await host.goto("/host");
          await assertUsable(host);
          await host.getByRole("link", { name: "Yes, or I am not sure" }).click();
          const download = host.waitForEvent("download");
          await host.getByRole("link", { name: "Download a backup" }).click();
          const file = join(stick, "backup.db");
          await (await download).saveAs(file);

          const sari = await lab.player("Sari");
          await host.locator("#file").setInputFiles(file);
          await host.getByRole("button", { name: "Restore…" }).click();
          await host.getByText("1 class, 3 players").waitFor();
          await assertUsable(host);
          await host.locator("#confirm").fill("restore");
          await host.keyboard.press("Enter");
          await host.getByText("The backup is restored").waitFor();
          await sari.locator("#name").waitFor();

          await host.getByText("Take Armada and its data").click();
          await host.locator("#to").fill(stick);
          await assertUsable(host);
          await host.keyboard.press("Enter");
          await host.getByText("The data is now in").waitFor();
        })
      ),
    );
  }

  it(
    "says why a file that is too large is refused",
    withLab((lab) =>
      inScratchFolder(async (folder) => {
        const file = join(folder, "film.mp4");
        await Deno.writeTextFile(file, "");
        await Deno.truncate(file, 2 ** 31);
        const host = await hostOf(lab);
        await host.goto("/host/data");
        await host.locator("#file").setInputFiles(file);
        await host.getByRole("button", { name: "Restore…" }).click();
        await host.getByText("the limit is 1 GB").waitFor();
      })
    ),
  );
});
