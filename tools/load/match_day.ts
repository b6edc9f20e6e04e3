import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { BrowserTab } from "./browser_tab.ts";
import { Rig } from "./rig.ts";
import { stallDuring } from "./stall.ts";

/** Longer than a tick, the gathering of changes, and drawing every page. */
const SETTLE_MS = 3000;

export interface MatchDay {
  /** To each viewer of the standings. */
  readonly bytesPerResult: number;
  /** The slowest answer to a stream of `/health` while the bell rings and every page follows. */
  readonly longestStallMs: number;
}

/** A tournament in which everyone is in battle, watches the standings too, and a bot waits for a match. */
export async function measureMatchDay(players: number): Promise<MatchDay> {
  await using rig = await Rig.armada();
  const { port, origin } = rig.server;
  const host = await BrowserTab.asHost(port, await rig.server.hostLink());
  await host.submit("/host/tournament", "minutes=30&clock=600&field=both");
  const tabs = (await rig.pairs(players / 2)).flat();
  for (const tab of tabs) await tab.submit("/tournament/join");
  await sleep(SETTLE_MS);

  let bytes = 0;
  const [sockets, matches]: [WebSocket[], string[]] = [[], []];
  for (const tab of tabs) {
    const match = /\/matches\/\w+/.exec(String((await tab.get("/notices")).body))![0];
    await tab.submit(`${match}/fleet`, "fleet=random");
    await tab.submit(`${match}/ready`);
    matches.push(match);
    sockets.push(await tab.listen(`${match}/socket?tab=t&echo`, () => {}));
    sockets.push(
      await tab.listen("/tournament/socket", (frame) => {
        if (frame.includes('id="standings"')) bytes += Buffer.byteLength(frame);
      }),
    );
  }
  await sleep(SETTLE_MS);
  bytes = 0;
  await tabs[0]!.submit(`${matches[0]}/resign`);
  await sleep(SETTLE_MS);
  const bytesPerResult = bytes / players;

  const post = { method: "POST", body: '{"name":"Robo"}' };
  const { token } = await (await fetch(`${origin}/api/v1/players`, post)).json();
  const headers = { authorization: `Bearer ${token}` };
  await (await fetch(`${origin}/api/v1/tournament/join`, { method: "POST", headers })).text();
  const waiting = fetch(`${origin}/api/v1/tournament?wait`, { headers }).then((answer) =>
    answer.text()
  );
  const longestStallMs = await stallDuring(
    origin,
    SETTLE_MS,
    () => host.submit("/host/tournament/end"),
  );
  await waiting;
  for (const socket of sockets) socket.close();
  host.close();
  return { bytesPerResult, longestStallMs };
}
