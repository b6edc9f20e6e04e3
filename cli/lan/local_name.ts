// `armada.local`, by multicast DNS (RFC 6762). It asks whether the name is free, and from then on
// only answers: it announces nothing.
import { Buffer } from "node:buffer";
// @ts-types="@types/dns-packet"
import dns, { type Answer, type Packet } from "dns-packet";
import type { Cancel, Time } from "../../live/runtime/time.ts";
import { openSocket, type Sender, type Subnet, toNumber } from "./udp.ts";

export const MDNS = { address: "224.0.0.251", port: 5353 } as const;

export const PROBE_MS = 250;
export const PROBES = 3;

/** More than a lab has PCs. Past it, someone is claiming every name. */
export const MOST_NAMES = 64;

/** What one Ethernet frame holds. */
const MOST_BYTES = 1500;

/** A browser asks again after this, and so follows an address that has changed. */
const TTL_SECONDS = { shared: 120, oneShot: 10 };

/** Sends from one of this PC's addresses. */
type Send = (packet: Uint8Array, to: Sender, subnet: Subnet) => void;

/** Holds `armada.local`, or if another PC does, `armada-2.local` and so on. */
export class LocalName {
  #subnets: readonly Subnet[] = [];
  #number = 1;
  #held = false;
  #cancelProbe: Cancel | undefined;
  readonly #multicastAt = new Map<Subnet, number>();

  constructor(
    private readonly time: Time,
    private readonly send: Send,
    private readonly settled: (name: string | null) => void,
  ) {}

  get #name(): string {
    return this.#number === 1 ? "armada.local" : `armada-${this.#number}.local`;
  }

  /** Begins afresh, on the first network or on another. */
  claim(subnets: readonly Subnet[]): void {
    this.#subnets = subnets;
    this.#multicastAt.clear();
    this.#try(1);
  }

  hear(bytes: Uint8Array, from: Sender): void {
    const subnet = this.#subnets.find((each) => each.has(from.address));
    const packet = subnet && from.port !== 0 && this.#number <= MOST_NAMES && decode(bytes);
    if (!packet) return;
    if (packet.type === "response") {
      if (this.#rivalsIn(packet.answers).length === 0) return;
      // Two holders meet when networks are joined. Both ask again, and one gives way.
      this.#try(this.#held ? this.#number : this.#number + 1);
    } else if (this.#held) this.#answer(packet, from, subnet);
    else if (this.#rivalsIn(packet.authorities).some((rival) => rival > toNumber(subnet.address))) {
      // Of two that ask at the same moment, the higher address wins.
      this.#try(this.#number + 1);
    }
  }

  #try(number: number): void {
    this.#cancelProbe?.();
    [this.#number, this.#held] = [number, false];
    if (number > MOST_NAMES || this.#subnets.length === 0) this.settled(null);
    else this.#probe(PROBES);
  }

  #probe(left: number): void {
    if (left === 0) {
      this.#held = true;
      return this.settled(this.#name);
    }
    const name = this.#name;
    for (const subnet of this.#subnets) {
      const authorities: Answer[] = [{ name, type: "A", data: subnet.address }];
      const questions = [{ name, type: "A" } as const];
      this.send(dns.encode({ type: "query", questions, authorities }), MDNS, subnet);
    }
    this.#cancelProbe = this.time.after(PROBE_MS, () => this.#probe(left - 1));
  }

  /** The other PCs' addresses that these records give for our name. */
  #rivalsIn(records: readonly Answer[] = []): number[] {
    return records
      .flatMap((record) => record.type === "A" && this.#isOurs(record) ? [record.data] : [])
      .filter((address) => !this.#subnets.some((own) => own.address === address))
      .map(toNumber);
  }

  #isOurs({ name }: { readonly name: string }): boolean {
    return name.toLowerCase() === this.#name;
  }

  #answer({ id, questions = [] }: Packet, from: Sender, subnet: Subnet): void {
    const asked = questions.find((question) => this.#isOurs(question));
    if (!asked) return;
    // A phone or a plain resolver asks from a spare port, and hears only what is sent to it there.
    const oneShot = from.port !== MDNS.port;
    if (!oneShot && !this.#mayMulticast(subnet)) return;
    const ttl = oneShot ? TTL_SECONDS.oneShot : TTL_SECONDS.shared;
    const record = { name: asked.name, ttl, flush: !oneShot };
    const address: Answer = { ...record, type: "A", data: subnet.address };
    // This says that there is no IPv6 address, for which a browser would otherwise wait.
    const data = { nextDomain: asked.name, rrtypes: ["A"] };
    const onlyThat: Answer = { ...record, type: "NSEC", data };
    const wantsAddress = !oneShot || ["A", "ANY"].includes(asked.type);
    const reply = dns.encode({
      type: "response",
      flags: dns.AUTHORITATIVE_ANSWER,
      ...oneShot && { id, questions: [{ name: asked.name, type: asked.type }] },
      answers: wantsAddress ? [address] : [],
      additionals: [onlyThat],
    });
    this.send(reply, oneShot ? from : MDNS, subnet);
  }

  /** Everyone hears such an answer, so one serves a whole class that asks at once. */
  #mayMulticast(subnet: Subnet): boolean {
    const now = this.time.monotonic();
    if (now - (this.#multicastAt.get(subnet) ?? -Infinity) < PROBE_MS) return false;
    this.#multicastAt.set(subnet, now);
    return true;
  }
}

function decode(bytes: Uint8Array): Packet | undefined {
  try {
    return bytes.length <= MOST_BYTES ? dns.decode(Buffer.from(bytes)) : undefined;
  } catch {
    return undefined;
  }
}

/** Gives the way to claim the name on each new network; null if port 5353 is not to be had. */
export async function openLocalName(
  time: Time,
  settled: (name: string | null) => void,
): Promise<((subnets: readonly Subnet[]) => void) | null> {
  let sending = Promise.resolve();
  // One after another, because the adapter for multicast is a setting of the whole socket.
  const send: Send = (packet, to, subnet) => {
    sending = sending.then(() =>
      new Promise<void>((sent) => {
        socket!.setMulticastInterface(subnet.address);
        socket!.send(packet, to.port, to.address, () => sent());
      })
    ).catch(() => {});
  };
  const name = new LocalName(time, send, settled);
  const socket = await openSocket(MDNS.port, (packet, from) => name.hear(packet, from));
  if (!socket) return null;
  // Apple's resolvers take any other figure for a packet that has crossed a router.
  socket.setMulticastTTL(255);
  return (subnets) => {
    for (const { address } of subnets) {
      try {
        socket.addMembership(MDNS.address, address);
      } catch {
        // This adapter has joined already, or carries no multicast.
      }
    }
    name.claim(subnets);
  };
}
