import { setTimeout as sleep } from "node:timers/promises";
import { ToolError } from "../tool_error.ts";
import type { Visitor } from "./visitor.ts";

/** A hundred shots each, with room for looks at the page while the computer thinks. */
const MAX_LOOKS = 2000;

const OPEN_CELL = /<button[^>]*data-mark="unknown"[^>]*value="(\w+)"/g;
const OUR_TURN = /id="turn"[^>]*data-cue="turn"/;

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

/** Python's files travel beside the program, so a build can lack them and still start. */
export async function loadPython(visitor: Visitor): Promise<void> {
  const page = (await visitor.get("/bots/editor?language=python")).replaceAll("&quot;", '"');
  const files = [...page.matchAll(/"path":"([^"]+)","size":(\d+)/g)];
  if (files.length === 0) throw new ToolError("The editor names no file of Python's.");
  for (const [, path, size] of files) {
    const { length } = await visitor.download(path!);
    if (length !== Number(size)) throw new ToolError(`${path} has ${length} of ${size} bytes.`);
  }
}

/** Takes on the computer through the form routes, and returns the match's path. */
export async function startMatch(visitor: Visitor): Promise<string> {
  await visitor.get("/");
  await visitor.post("/players", { name: "Smoke" });
  const path = await visitor.post("/matches", { opponent: "admiral", clock: "0" });
  await visitor.post(`${path}/fleet`, { fleet: "random" });
  await visitor.post(`${path}/ready`);
  return path;
}

/** Fires `shots`, or until someone wins. Returns the cells left to fire on at the next turn. */
export async function play(visitor: Visitor, path: string, shots = Infinity): Promise<string[]> {
  let fired = 0;
  for (let look = 0; look < MAX_LOOKS; look++) {
    const page = await visitor.get(path);
    if (page.includes(`href="${path}/review"`)) return [];
    const open = [...page.matchAll(OPEN_CELL)].map(([, cell]) => cell!);
    if (!open[0] || !OUR_TURN.test(page)) await sleep(20);
    else if (fired++ === shots) return open;
    else await visitor.post(`${path}/shots`, { cell: open[0] });
  }
  throw new ToolError(`The match at ${path} did not end, after ${fired} shots.`);
}
