import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser that the environment's `variable` names, or else the first one installed. */
export function findBrowser(
  variable: string,
  programs: readonly string[],
  usualPlaces: readonly string[],
): string | undefined {
  const chosen = Deno.env.get(variable);
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const onPath = programs.flatMap((program) => folders.map((folder) => join(folder, program)));
  return (chosen ? [chosen] : [...onPath, ...usualPlaces]).find((path) => existsSync(path));
}

export function findChromium(): string | undefined {
  return findBrowser("CHROMIUM", PROGRAMS, USUAL_PLACES);
}

/** On localhost a browser grants what it denies a LAN address, so pages are opened by this name. */
export const LAN_NAME = "armada.test";

/**
 * The address bar's pop-ups cost each new profile a second of CPU. Naming any features replaces
 * Playwright's own list, so those that it relies on follow.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
  "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval,HttpsUpgrades",
  "DestroyProfileOnBrowserClose,MediaRouter,OptimizationHints,PaintHolding,RenderDocument,Translate",
];

/** Playwright hides scrollbars. With `scrollbars` they take room, as they do on Windows. */
export async function launchChromium({ scrollbars = false } = {}): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return await chromium.launch({
    executablePath: findChromium(),
    ignoreDefaultArgs: scrollbars ? ["--hide-scrollbars"] : [],
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-gpu",
      `--disable-features=${UNWANTED_FEATURES}`,
    ],
  });
}
