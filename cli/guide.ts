import type { Lan } from "../live/lan.ts";
import { HOST_LINK_MINUTES, type HostInvitation } from "../live/people/host_key.ts";
import type { Cancel, Time } from "../live/runtime/time.ts";
import { likelyCauses } from "../views/lan/lan.ts";
import { TEXTS } from "../views/texts.ts";
import { type Interface, isLoopback } from "./adapters.ts";
import { banner } from "./banner.ts";
import { type Binding, LOOK_EVERY_MS, type Reach, reachOf } from "./network.ts";
import type { Screen } from "./screen.ts";
import { TERMINAL_LANGUAGE, words } from "./words.ts";

export const ADVISE_AFTER_MS = 120_000;

export interface GuideOptions {
  readonly binding: Binding;
  readonly dataFolder: string;
  readonly invite: () => HostInvitation;
  readonly lan: Lan;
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
  #shownName: string | null = null;

  constructor(private readonly options: GuideOptions) {
    this.#interfaces = options.interfaces();
    this.#reach = reachOf(options.binding, this.#interfaces);
    this.#awaitingVisitor = !this.#reach.loopbackOnly;
  }

  get joinAddress(): string | null {
    return this.#reach.join;
  }

  get localAddress(): string {
    return this.#reach.local;
  }

  start(): void {
    this.#announce();
    this.options.lan.watch(() => this.#mentionNewName());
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
    this.#withdrawAdvice();
  }

  /** The host's code is printed only on request, because the terminal may be on the projector. */
  answer(typed: string): void {
    const { invite, print } = this.options;
    if (typed.trim().toLowerCase() !== "h") return;
    const address = this.#reach.join ?? this.#reach.local;
    const { link, code } = invite();
    print(words.hostCode({ address, code, link: address + link, minutes: HOST_LINK_MINUTES }));
  }

  #announce(): void {
    const { dataFolder, lan, print, screen, time } = this.options;
    const { join } = this.#reach;
    this.#shownName = lan.state.lastingAddress;
    print(banner(this.#reach, this.#shownName, dataFolder, screen()));
    this.#withdrawAdvice();
    if (!join || !this.#awaitingVisitor) return;
    this.#cancelAdvice = time.after(ADVISE_AFTER_MS, () => this.#advise(join));
  }

  #mentionNewName(): void {
    const name = this.options.lan.state.lastingAddress;
    if (name && name !== this.#shownName) this.options.print(words.alsoAt({ name }));
    this.#shownName = name;
  }

  #advise(join: string): void {
    const { binding: { port }, lan, print } = this.options;
    const unreached = { os: Deno.build.os, port };
    const causes = likelyCauses(unreached, join, TERMINAL_LANGUAGE).map((cause) => `- ${cause}`);
    print(["", TEXTS[TERMINAL_LANGUAGE].lan.unreached, ...causes].join("\n"));
    lan.update({ unreached });
  }

  #withdrawAdvice(): void {
    this.#cancelAdvice?.();
    this.options.lan.update({ unreached: null });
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
    this.options.print(`\n${words.networkChanged}`);
    this.#announce();
  }
}
