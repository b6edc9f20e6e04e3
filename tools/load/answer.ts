import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { gunzipSync } from "node:zlib";
import { type Answer, BrowserTab, locationOf } from "./browser_tab.ts";
import { Rig } from "./rig.ts";

/** Longer than it takes for the host's pages to look at the room again. */
const SETTLE_MS = 4000;
const PAGES = { console: "/host/socket", liveView: "/host/progress/socket" };

export type BytesPerAnswer = Record<keyof typeof PAGES, number>;

/** What the host's pages are sent when the last of a class answers a position. */
export async function measureAnswer(pupils: number): Promise<BytesPerAnswer> {
  await using rig = await Rig.armada();
  const { port } = rig.server;
  const host = await BrowserTab.asHost(port, await rig.server.hostLink());
  const names = Array.from({ length: pupils }, (_, index) => `Pupil+N${index}`);
  const made = await host.submit("/host/classes", `name=7A&list=${names.join("%0A")}`);
  await host.submit(`${locationOf(made)}/start`);
  const code = /data-lesson-code="(\w+)"/.exec(textOf(await host.get("/host")))![1];

  const [tabs, sockets]: [BrowserTab[], WebSocket[]] = [[], []];
  let cell = "";
  for (const name of names) {
    const tab = await BrowserTab.signIn(port, name, code);
    const page = textOf(await tab.get("/practice/BENCH/1"));
    cell = /data-mark="unknown"[^>]* value="(\w+)"/.exec(page)![1]!;
    sockets.push(await tab.listen("/socket?page=/practice/BENCH/1", () => {}));
    tabs.push(tab);
  }
  const answer = (tab: BrowserTab): Promise<Answer> =>
    tab.post("/practice/BENCH/1", `cell=${cell}`);
  for (const tab of tabs.slice(1)) await answer(tab);

  const bytes = { console: 0, liveView: 0 };
  for (const page of ["console", "liveView"] as const) {
    sockets.push(
      await host.listen(PAGES[page], (frame) => bytes[page] += Buffer.byteLength(frame)),
    );
  }
  await sleep(SETTLE_MS);
  bytes.console = bytes.liveView = 0;
  await answer(tabs[0]!);
  await sleep(SETTLE_MS);
  for (const each of [...sockets, ...tabs, host]) each.close();
  return bytes;
}

function textOf({ body }: Answer): string {
  return gunzipSync(body).toString();
}
