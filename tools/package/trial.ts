import { setTimeout as sleep } from "node:timers/promises";
import { ToolError } from "../tool_error.ts";
import type { Visitor } from "./visitor.ts";

/** A hundred shots each, with room for looks at the page while the computer thinks. */
const MAX_LOOKS = 2000;

/** How each kind of file names the files that it needs. */
const REFERENCES = {
  page: /(?:src|href)="(\/static\/[^"#]+)/g,
  css: /url\(["']?(?!data:)([^"')#]+)/g,
  js: /(?:from|import)\s*\(?"(\.[^"]+)"/g,
};

/** Loads pages and all that they need, styles' pictures and modules' imports included. */
export async function loadAssets(visitor: Visitor, pages: readonly string[]): Promise<number> {
  // A set's loop also visits what is added on the way.
  const paths = new Set(pages);
  for (const path of paths) {
    const text = await visitor.get(path);
    if (text === "") throw new ToolError(`${path} is empty.`);
    const kind = path.endsWith(".css") ? "css" : path.endsWith(".js") ? "js" : "page";
    for (const [, reference] of text.matchAll(REFERENCES[kind])) {
      paths.add(new URL(reference!, visitor.origin + path).pathname);
    }
  }
  if (paths.size === pages.length) throw new ToolError("The pages name no style and no script.");
  return paths.size - pages.length;
}

/** Plays the computer through the form routes until someone wins. */
export async function playMatch(visitor: Visitor): Promise<{ path: string; shots: number }> {
  await visitor.post("/players", { name: "Smoke" });
  const path = await visitor.post("/matches", { opponent: "admiral", clock: "0" });
  await visitor.post(`${path}/fleet`, { fleet: "random" });
  await visitor.post(`${path}/ready`);

  let shots = 0;
  for (let look = 0; look < MAX_LOOKS; look++) {
    const page = await visitor.get(path);
    if (page.includes(`href="${path}/review"`)) return { path, shots };
    const cell = /<button[^>]*data-mark="unknown"[^>]*value="(\w+)"/.exec(page)?.[1];
    if (cell && /id="turn"[^>]*data-cue="turn"/.test(page)) {
      await visitor.post(`${path}/shots`, { cell });
      shots++;
    } else await sleep(20);
  }
  throw new ToolError(`The match at ${path} did not end, after ${shots} shots.`);
}
