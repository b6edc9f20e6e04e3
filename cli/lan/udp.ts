// What searching and naming share: this PC's subnets, and a socket that may fail without harm.
import { createSocket, type RemoteInfo, type Socket } from "node:dgram";
import { once } from "node:events";
import { type Interface, isLoopback } from "../adapters.ts";

/** One of this PC's addresses, and the PCs that it reaches without a router. */
export class Subnet {
  readonly #mask: number;

  constructor(readonly address: string, netmask: string) {
    this.#mask = toNumber(netmask);
  }

  get broadcast(): string {
    const all = toNumber(this.address) | ~this.#mask;
    return [24, 16, 8, 0].map((shift) => all >>> shift & 255).join(".");
  }

  has(address: string): boolean {
    return ((toNumber(address) ^ toNumber(this.address)) & this.#mask) === 0;
  }
}

export function toNumber(address: string): number {
  return address.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);
}

/** All of them, or the one whose address is `only`. */
export function subnetsOf(interfaces: readonly Interface[], only?: string): Subnet[] {
  return interfaces
    .filter(({ family, address }) => family === "IPv4" && !isLoopback(address))
    .filter(({ address }) => only === undefined || address === only)
    .map(({ address, netmask }) => new Subnet(address, netmask));
}

export type Sender = Pick<RemoteInfo, "address" | "port">;

/** Null if the port is not to be had. The typed address works without it, so that is no error. */
export async function openSocket(
  port: number,
  hear: (packet: Uint8Array, from: Sender) => void,
): Promise<Socket | null> {
  // A fixed port is shared, with browsers and the system, or with a second Armada on this PC.
  const socket = createSocket({ type: "udp4", reuseAddr: port !== 0 }, hear);
  // A datagram that cannot be sent is one that was lost, and every question is asked again.
  socket.on("error", () => {});
  try {
    await once(socket.bind(port), "listening");
    return socket;
  } catch {
    socket.close();
    return null;
  }
}
