import type { Browser } from "puppeteer-core";
import { findBrowser, LAN_NAME } from "./chromium.ts";

const PROGRAMS = ["firefox-esr", "firefox"];
const USUAL_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

export function findFirefox(): string | undefined {
  return findBrowser("FIREFOX", PROGRAMS, USUAL_PLACES);
}

/** Through Puppeteer, because Playwright drives only its own patched build of Firefox. */
export async function launchFirefox(): Promise<Browser> {
  const { launch } = await import("puppeteer-core");
  return await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: { width: 1366, height: 768 },
    extraPrefsFirefox: { "network.dns.localDomains": LAN_NAME, "network.proxy.type": 0 },
  });
}
