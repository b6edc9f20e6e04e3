// Finding a server: a question by broadcast, and answers to the asker alone. It does not ride on
// mDNS, so it also works where multicast is blocked or port 5353 is taken.
import { setTimeout as sleep } from "node:timers/promises";
import { tidy } from "../../game/text.ts";
import { MOST_NAME_LETTERS, type Neighbour } from "../../live/lan.ts";
import { openSocket, type Sender, type Subnet } from "./udp.ts";

/** UDP, and the same whatever port the pages are on. */
export const SEARCH_PORT = 1234;

/** Questions are padded to this and no answer is longer, so a forged one amplifies nothing. */
export const PACKET_BYTES = 512;

/** Each is chosen with one digit. */
export const MOST_FOUND = 9;

/** So that one PC cannot fill the list. */
export const MOST_PER_ADDRESS = 2;

/** Wi-Fi loses broadcasts, so the question is repeated. */
const ASK_EVERY_MS = 250;
const ROUNDS = { least: 3, most: 6 };

const QUESTION = /^Armada\? ([\da-f-]{36}) *$/;

/** What a server says of itself. */
export interface Identity {
  /** Random for each run: it tells one server at two addresses from two servers. */
  readonly id: string;
  readonly port: number;
  readonly name: string;
}

/** One search: its question, and what is kept of the answers. */
export class Search {
  readonly #asked = crypto.randomUUID();
  readonly #found = new Map<string, Neighbour & { readonly address: string }>();

  constructor(private readonly subnets: readonly Subnet[], private readonly ownId?: string) {}

  get question(): string {
    return `Armada? ${this.#asked}`.padEnd(PACKET_BYTES);
  }

  /** Those with a name come first, because somebody is their host. */
  get found(): Neighbour[] {
    return [...this.#found.values()].map(({ origin, name }) => ({ origin, name })).sort((a, b) =>
      Number(!a.name) - Number(!b.name) || a.origin.localeCompare(b.origin, "en", { numeric: true })
    );
  }

  hear(packet: Uint8Array, { address }: Sender): void {
    const answer = this.subnets.some((subnet) => subnet.has(address)) && this.#read(packet);
    if (!answer || answer.id === this.ownId || this.#found.has(answer.id)) return;
    const kept = [...this.#found];
    const fromThere = kept.filter(([, other]) => other.address === address);
    if (fromThere.length >= MOST_PER_ADDRESS) return;
    if (kept.length >= MOST_FOUND) {
      // A room of pupils who all started early must not crowd the teacher out.
      const unnamed = answer.name ? kept.find(([, other]) => !other.name) : undefined;
      if (!unnamed) return;
      this.#found.delete(unnamed[0]);
    }
    // The address is the packet's own, so no answer can send a browser off this network.
    const origin = `http://${address}:${answer.port}`;
    this.#found.set(answer.id, { address, origin, name: answer.name });
  }

  #read(packet: Uint8Array): Identity | undefined {
    if (packet.length > PACKET_BYTES) return undefined;
    try {
      const { asked, id, port, name } = JSON.parse(new TextDecoder().decode(packet));
      const sound = asked === this.#asked && typeof id === "string" && typeof name === "string" &&
        Number.isInteger(port) && port > 0 && port <= 65_535;
      return sound ? { id, port, name: shortened(tidy(name)) } : undefined;
    } catch {
      return undefined;
    }
  }
}

function shortened(name: string): string {
  return [...name].slice(0, MOST_NAME_LETTERS).join("");
}

/** Takes at most 1.5 s. It listens on no fixed port, so Windows lets the answers in unasked. */
export async function search(subnets: readonly Subnet[], ownId?: string): Promise<Neighbour[]> {
  if (subnets.length === 0) return [];
  const current = new Search(subnets, ownId);
  const socket = await openSocket(0, (packet, from) => current.hear(packet, from));
  if (!socket) return [];
  socket.setBroadcast(true);
  for (let round = 0; round < (current.found.length > 0 ? ROUNDS.least : ROUNDS.most); round++) {
    for (const { broadcast } of subnets) socket.send(current.question, SEARCH_PORT, broadcast);
    await sleep(ASK_EVERY_MS);
  }
  socket.close();
  return current.found;
}

export function answerTo(packet: Uint8Array, { id, port, name }: Identity): string | undefined {
  if (packet.length !== PACKET_BYTES) return undefined;
  const asked = QUESTION.exec(new TextDecoder().decode(packet))?.[1];
  return asked && JSON.stringify({ asked, id, port, name: shortened(name) });
}

/** Answers whoever asks from one of `subnets`, for as long as the process runs. */
export async function answerSearches(
  subnets: () => readonly Subnet[],
  identity: () => Identity,
): Promise<void> {
  const socket = await openSocket(SEARCH_PORT, (packet, { address, port }) => {
    if (port === 0 || !subnets().some((subnet) => subnet.has(address))) return;
    const answer = answerTo(packet, identity());
    if (answer) socket?.send(answer, port, address);
  });
}
