import { HOST_LINK_MINUTES, type HostKey } from "../live/people/host_key.ts";
import type { Cancel, Time } from "../live/runtime/time.ts";
import { type Interface, isLoopback } from "./adapters.ts";
import { connectionAdvice } from "./advice.ts";
import { banner } from "./banner.ts";
import { type Binding, type Reach, reachOf } from "./network.ts";
import type { Screen } from "./screen.ts";

export const LOOK_EVERY_MS = 5000;
export const ADVISE_AFTER_MS = 60_000;

export interface GuideOptions {
  readonly binding: Binding;
  readonly dataFolder: string;
  readonly hostKey: Pick<HostKey, "invite">;
  readonly time: Time;
  readonly interfaces: () => readonly Interface[];
  readonly screen: () => Screen | null;
  readonly print: (text: string) => void;
}

/** Talks to whoever started the server: where to join, why nobody has, how to be the host. */
export class Guide {
  #interfaces: readonly Interface[];
  #reach: Reach;
  #awaitingVisitor: boolean;
  #cancelAdvice: Cancel | undefined;

  constructor(private readonly options: GuideOptions) {
    this.#interfaces = options.interfaces();
    this.#reach = reachOf(options.binding, this.#interfaces);
    this.#awaitingVisitor = !this.#reach.loopbackOnly;
  }

  get joinAddress(): string | null {
    return this.#reach.join;
  }

  start(): void {
    this.#announce();
    this.#lookLater();
  }

  /** Runs on every request. Reading the address has a cost, so it stops at the first visitor. */
  noteRequest(connection: { readonly remoteAddress?: string }): void {
    if (!this.#awaitingVisitor) return;
    const from = connection.remoteAddress?.replace(/^::ffff:/, "");
    if (!from || isLoopback(from) || this.#interfaces.some(({ address }) => address === from)) {
      return;
    }
    this.#awaitingVisitor = false;
    this.#cancelAdvice?.();
  }

  /** The host's code is printed only on request, because the terminal may be on the projector. */
  answer(typed: string): void {
    const { hostKey, print } = this.options;
    if (typed.trim().toLowerCase() !== "h") return;
    const address = this.#reach.join ?? this.#reach.local;
    const { link, code } = hostKey.invite();
    print(
      `To become the host, open ${address}/host and type this code: ${code}\n` +
        `Or open this link: ${address}${link}\n` +
        `One of them works once, within ${HOST_LINK_MINUTES} minutes.\n` +
        "Whoever uses it becomes the host and shuts out the last one.",
    );
  }

  #announce(): void {
    const { binding, dataFolder, print, screen, time } = this.options;
    const { join } = this.#reach;
    print(banner(this.#reach, dataFolder, screen()));
    this.#cancelAdvice?.();
    if (!join || !this.#awaitingVisitor) return;
    const advise = (): void => print(`\n${connectionAdvice(join, binding.port, Deno.build.os)}`);
    this.#cancelAdvice = time.after(ADVISE_AFTER_MS, advise);
  }

  #lookLater(): void {
    this.options.time.after(LOOK_EVERY_MS, () => {
      this.#lookAtNetwork();
      this.#lookLater();
    });
  }

  #lookAtNetwork(): void {
    const before = this.#reach.join;
    this.#interfaces = this.options.interfaces();
    this.#reach = reachOf(this.options.binding, this.#interfaces);
    if (this.#reach.join === before) return;
    this.options.print("\nThe network has changed.");
    this.#announce();
  }
}
