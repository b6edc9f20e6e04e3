import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";

const PROGRAMS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const USUAL_PLACES = [
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

/** The browser named by `CHROMIUM`, or else the first one installed. */
export function findChromium(): string | undefined {
  const chosen = Deno.env.get("CHROMIUM");
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter);
  const onPath = PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program)));
  return (chosen ? [chosen] : [...onPath, ...USUAL_PLACES]).find((path) => existsSync(path));
}

/** On localhost a browser grants what it denies a LAN address, so pages are opened by this name. */
export const LAN_NAME = "armada.test";

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import("playwright-core");
  return await chromium.launch({
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND`,
      "--no-proxy-server",
      "--disable-gpu",
    ],
  });
}
