import { setTimeout as sleep } from "node:timers/promises";
import type { Lan } from "../../live/lan.ts";
import type { Time } from "../../live/runtime/time.ts";
import { isLoopback } from "../adapters.ts";
import { type Binding, isEverywhere, LOOK_EVERY_MS, systemInterfaces } from "../network.ts";
import { openLocalName } from "./local_name.ts";
import { answerSearches, search } from "./search.ts";
import { type Subnet, subnetsOf } from "./udp.ts";

/** The first screen waits this long for the name. A later one is printed when it comes. */
const NAME_WAIT_MS = 1500;

export interface BeaconOptions {
  readonly binding: Binding;
  readonly lan: Lan;
  readonly time: Time;
  readonly roomName: () => string;
  /** Whether to keep searching, for a server that began by finding none. */
  readonly searches: boolean;
}

/** Lets other PCs find this server, by a search or by name. Settles when the name is known. */
export async function startBeacon(options: BeaconOptions): Promise<void> {
  const { binding: { hostname, port }, lan, time, roomName, searches } = options;
  if (hostname !== undefined && isLoopback(hostname)) return;
  const id = crypto.randomUUID();
  const named = Promise.withResolvers<void>();
  let subnets: Subnet[] = [];

  await answerSearches(() => subnets, () => ({ id, port, name: roomName() }));
  const claimName = await openLocalName(time, (name) => {
    lan.update({ lastingAddress: name && `http://${name}:${port}` });
    named.resolve();
  });

  async function look(): Promise<void> {
    const now = subnetsOf(systemInterfaces(), isEverywhere(hostname) ? undefined : hostname);
    const addresses = (all: Subnet[]): string => all.map(({ address }) => address).join();
    if (addresses(now) !== addresses(subnets)) {
      subnets = now;
      claimName?.(subnets);
    }
    if (searches) lan.update({ neighbours: await search(subnets, id) });
    time.after(LOOK_EVERY_MS, look);
  }
  look();
  if (claimName && subnets.length > 0) await Promise.race([named.promise, sleep(NAME_WAIT_MS)]);
}
