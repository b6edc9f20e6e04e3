import { randomCode } from "../../game/code.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import { hashToken, newToken } from "./secrets.ts";
import type { Settings } from "../settings.ts";

export const HOST_LINK_MINUTES = 5;

/** 52 bits: short enough to type on a phone, and beyond guessing in five minutes. */
const KEY_LENGTH = 12;

/** Who the host is: whoever last used a link from the server's terminal. */
export class HostKey {
  #link: { readonly key: string; readonly expiresAt: number } | undefined;

  constructor(private readonly services: Services, private readonly settings: Settings) {}

  /** The path of a single-use link, which cancels any earlier one. */
  issueLink(): string {
    const key = randomCode(KEY_LENGTH, this.services.random);
    this.#link = { key, expiresAt: this.services.time.monotonic() + HOST_LINK_MINUTES * 60_000 };
    return `/host/enter/${key}`;
  }

  /** Shuts out the previous host, so that a teacher can take back a link that a pupil snatched. */
  redeem(key: string): string | Refusal {
    const link = this.#link;
    if (link?.key !== key || link.expiresAt < this.services.time.monotonic()) {
      return new Refusal("link-used");
    }
    const token = newToken();
    this.settings.change({ hostHash: hashToken(token) });
    this.#link = undefined;
    this.services.hub.tell("revoked:host");
    return token;
  }

  accepts(token: string | undefined): boolean {
    return token !== undefined && hashToken(token) === this.settings.current.hostHash;
  }
}
