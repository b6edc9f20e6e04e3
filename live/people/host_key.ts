import { parseCode, randomCode } from "../../game/code.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { hashToken, newToken } from "./secrets.ts";

export const HOST_LINK_MINUTES = 5;

/** 52 bits: beyond guessing in five minutes, so the link needs no limit on guesses. */
const KEY_LENGTH = 12;

/** 26 bits: a school of 500 PCs, all guessing, gets in once in 25,000 times. */
const CODE_LENGTH = 6;
const GUESSES_PER_ADDRESS = 5;

/** Two ways in, of which one can be used, once. */
export interface HostInvitation {
  /** The path of a link. */
  readonly link: string;
  /** To be typed at /host. */
  readonly code: string;
}

interface Pending extends HostInvitation {
  readonly expiresAt: number;
  /** By address, so that a pupil's wrong guesses do not lock the teacher out. */
  readonly wrongGuesses: Map<string, number>;
}

const linkTo = (key: string): string => `/host/enter/${key}`;

/** Who the host is: whoever last used an invitation from the server's terminal. */
export class HostKey {
  #pending: Pending | undefined;

  constructor(private readonly services: Services, private readonly settings: Settings) {}

  /** Cancels any earlier invitation. */
  invite(): HostInvitation {
    const { random, time } = this.services;
    this.#pending = {
      link: linkTo(randomCode(KEY_LENGTH, random)),
      code: randomCode(CODE_LENGTH, random),
      expiresAt: time.monotonic() + HOST_LINK_MINUTES * 60_000,
      wrongGuesses: new Map(),
    };
    return this.#pending;
  }

  /** Gives the host's token. */
  redeemLink(key: string): string | Refusal {
    return this.#valid()?.link === linkTo(key) ? this.#appoint() : new Refusal("link-used");
  }

  redeemCode(typed: string, address: string): string | Refusal {
    const pending = this.#valid();
    if (!pending) return new Refusal("wrong-host-code");
    const wrong = pending.wrongGuesses.get(address) ?? 0;
    if (wrong >= GUESSES_PER_ADDRESS) return new Refusal("too-many-host-codes");
    if (parseCode(typed) === pending.code) return this.#appoint();
    pending.wrongGuesses.set(address, wrong + 1);
    return new Refusal("wrong-host-code");
  }

  accepts(token: string): boolean {
    return hashToken(token) === this.settings.current.hostHash;
  }

  #valid(): Pending | undefined {
    const pending = this.#pending;
    return pending && pending.expiresAt >= this.services.time.monotonic() ? pending : undefined;
  }

  /** Shuts out the previous host, so that a teacher can take back a link that a pupil snatched. */
  #appoint(): string {
    const token = newToken();
    this.services.commit((change) => {
      change.tell("revoked:host");
      this.settings.change({ hostHash: hashToken(token) });
      change.remember(() => this.#pending = undefined);
    });
    return token;
  }
}
