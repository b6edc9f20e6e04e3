// A start with no flags: it opens the browser in the right place, and serves only if it must.
import { setTimeout as sleep } from "node:timers/promises";
import type { Neighbour } from "../live/lan.ts";
import { belongsToAHost } from "../store/hosted.ts";
import { START_OWN_KEY } from "../views/lan/lan.ts";
import { openBrowser } from "./browser.ts";
import { chooseDataFolder } from "./data_folder.ts";
import type { Flags } from "./flags.ts";
import { pressedKeys } from "./keyboard.ts";
import { search } from "./lan/search.ts";
import { subnetsOf } from "./lan/udp.ts";
import { systemInterfaces } from "./network.ts";
import { runningHere } from "./running_here.ts";
import { type Opening, serve } from "./serve.ts";
import { Occupied, StartError } from "./start_error.ts";
import { words } from "./words.ts";

/** How long the loser of two double-clicks waits for the winner to listen. */
const WINNER = { looks: 20, everyMs: 250 };

export async function startAtDesktop(flags: Flags): Promise<void> {
  const folder = chooseDataFolder(undefined, Deno.build.os, (name) => Deno.env.get(name));
  const mayServe = flags.mode !== "join";
  if (await openRunningHere(folder)) return;
  if (mayServe && belongsToAHost(folder)) return await serveOrOpen(flags, folder, "console");

  console.log(words.searching);
  const subnets = subnetsOf(systemInterfaces());
  const found = await search(subnets);
  const here = found.find(({ origin }) =>
    subnets.some(({ address }) => new URL(origin).hostname === address)
  );
  if (here) return openHere(here.origin);
  if (found.length > 0) {
    if (await choose(found, mayServe) === "own") await serveOrOpen(flags, folder, "console");
  } else if (mayServe) await serveOrOpen(flags, folder, "welcome");
  else throw new StartError(words.noneFound);
}

async function serveOrOpen(flags: Flags, folder: string, opening: Opening): Promise<void> {
  try {
    await serve(flags, opening);
  } catch (error) {
    if (!(error instanceof Occupied)) throw error;
    for (let look = 0; look < WINNER.looks; look++) {
      if (await openRunningHere(folder)) return;
      await sleep(WINNER.everyMs);
    }
    throw error;
  }
}

async function openRunningHere(folder: string): Promise<boolean> {
  const address = await runningHere(folder);
  if (address) openHere(address);
  return address !== undefined;
}

function openHere(address: string): void {
  console.log(words.alreadyHere({ address }));
  if (!openBrowser(`${address}/`)) console.log(words.openYourself({ address }));
}

/** The mark of having been found keeps that browser from being asked for a password. */
function openFound({ origin }: Neighbour): void {
  const address = `${origin}/found`;
  console.log(openBrowser(address) ? words.opened : words.openYourself({ address }));
}

/** The window stays, because a teacher's first start cannot be told from a pupil's. */
async function choose(found: readonly Neighbour[], mayServe: boolean): Promise<"own" | undefined> {
  // The address leads, so that no name can pass itself off as another one.
  const described = found.map(({ origin, name }) => `${origin}  (${name || words.unnamed})`);
  if (found.length === 1) {
    console.log(words.foundOne({ room: described[0]! }));
    openFound(found[0]!);
    if (!mayServe) return undefined;
  } else {
    console.log(words.foundSeveral);
    for (const [index, room] of described.entries()) console.log(`  ${index + 1}  ${room}`);
    if (!Deno.stdin.isTerminal()) throw new StartError(words.cannotChoose);
  }
  if (mayServe) console.log(`\n>>> ${words.startOwn({ key: START_OWN_KEY })} <<<\n`);
  for await (const key of pressedKeys()) {
    if (mayServe && key.toUpperCase() === START_OWN_KEY) return "own";
    const chosen = found[Number(key) - 1];
    if (!chosen) continue;
    openFound(chosen);
    if (!mayServe) break;
  }
}
