import type { Time } from "../runtime/time.ts";
import { hashToken, newToken } from "./secrets.ts";

/** An old PC can take minutes to open its browser. */
export const STARTER_LINK_MINUTES = 5;

/**
 * Knows the browser that the program itself opened, which may become the host once without typing.
 * An address could not tell: a proxy or a shared PC makes anybody local.
 */
export class Starter {
  #link: { readonly hash: string; readonly isFresh: () => boolean } | undefined;
  #passHash: string | undefined;

  /** The path to open. Its key shows in the list of processes, so it is soon swapped for a pass. */
  invite(time: Time): string {
    const [key, expiresAt] = [newToken(), time.monotonic() + STARTER_LINK_MINUTES * 60_000];
    this.forget();
    this.#link = { hash: hashToken(key), isFresh: () => time.monotonic() <= expiresAt };
    return `/start/${key}`;
  }

  /** Gives the browser's pass. */
  redeemLink(key: string): string | undefined {
    if (this.#link?.hash !== hashToken(key) || !this.#link.isFresh()) return undefined;
    const pass = newToken();
    this.#link = undefined;
    this.#passHash = hashToken(pass);
    return pass;
  }

  accepts(pass: string): boolean {
    return this.#passHash === hashToken(pass);
  }

  /** Once used, so that signing out is for good; and once the host has chosen another way in. */
  forget(): void {
    this.#link = this.#passHash = undefined;
  }
}
