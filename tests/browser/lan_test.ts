import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { launch } from "puppeteer-core";
import { findChromium } from "../../tools/chromium.ts";
import { shortcutFile } from "../../views/lan/lan.ts";
import { withLab } from "../support/browser.ts";

describe("the desktop shortcut", () => {
  it(
    "opens the name if that answers, and otherwise the address",
    withLab(async (lab) => {
      const [page, file] = [await lab.browser.newPage(), join(lab.folder, "Armada.html")];
      const [works, unknown] = [lab.origin, "http://nowhere.test"];
      const served = await lab.client().get("/shortcut", {
        "x-forwarded-host": new URL(works).host,
      });
      assertStringIncludes(served.headers.get("content-disposition"), "Armada.html");
      const files = [shortcutFile(unknown, works, "en"), shortcutFile(works, unknown, "en")];
      for (const text of [served.text, ...files]) {
        Deno.writeTextFileSync(file, text);
        await page.goto(pathToFileURL(file).href, { waitUntil: "commit" });
        await page.waitForURL(`${works}/`);
      }
    }),
  );
});

describe("a hidden tab", () => {
  it(
    "reconnects while Chromium holds its repeating timers back",
    withLab(async (lab) => {
      // Playwright keeps every tab visible. The five minutes before throttling are cut to a second.
      const browser = await launch({
        executablePath: findChromium(),
        ignoreDefaultArgs: [
          "--disable-background-timer-throttling",
          "--disable-backgrounding-occluded-windows",
          "--disable-renderer-backgrounding",
        ],
        args: [
          "--no-sandbox",
          "--no-proxy-server",
          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
          "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1",
        ],
      });
      try {
        const tab = await browser.newPage();
        await tab.goto(lab.server.origin);
        await tab.evaluate(() => void setInterval(() => globalThis.tickedAt = Date.now(), 10));
        await (await browser.newPage()).bringToFront();
        const until = async (condition) => {
          for (let look = 0; look < 200 && !await tab.evaluate(condition); look++) {
            await new Promise((resolve) => setTimeout(resolve, 100));
          }
          assertEquals(await tab.evaluate(condition), true, String(condition));
        };
        await until(() => document.hidden && Date.now() - globalThis.tickedAt > 2500);

        // The 20 s that are waited for each would not hold two of the throttled timer's minutes.
        await lab.kill();
        await until(() => document.documentElement.classList.contains("offline"));
        await lab.restart();
        await until(() => !document.documentElement.classList.contains("offline"));
      } finally {
        await browser.close();
      }
    }),
  );
});
