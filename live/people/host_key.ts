import { parseCode, randomCode } from "../../game/code.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { HostSignIn, SignInKind } from "../../store/access.ts";
import type { Services } from "../runtime/services.ts";
import { type Guesser, Guesses, type GuessLimit } from "./guesses.ts";
import { checkNewPassword, Passwords } from "./passwords.ts";
import { hashToken, newToken, sign } from "./secrets.ts";

export const HOST_LINK_MINUTES = 5;

/** 52 bits: beyond guessing in five minutes, so the link needs no limit on guesses. */
const KEY_LENGTH = 12;

/** 26 bits: a school of 500 PCs, all guessing, gets in once in 25,000 times. */
const CODE_LENGTH = 6;
const GUESSES_PER_ADDRESS = 5;

export const SHORTEST_HOST_PASSWORD = 8;
const PASSWORD_GUESSES: GuessLimit = {
  browser: { atOnce: 5, thenEverySeconds: 60 },
  address: { atOnce: 20, thenEverySeconds: 15 },
};

const UNUSED_MS = 12 * 60 * 60 * 1000;
/** So that not every click in the console is a write. */
const USE_NOTED_MS = 60_000;
/** Of each kind. Past this, the one that was used longest ago ends. */
const MOST_SIGN_INS = 100;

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

/**
 * Which browsers are the host, and which are the host's walls. The ways in give a token for the
 * browser's cookie; a sign-in is then named by that token's hash.
 */
export class HostKey {
  #pending: Pending | undefined;
  readonly #guesses: Guesses;

  constructor(private readonly services: Services, private readonly passwords = new Passwords()) {
    const { commit, store, time } = services;
    this.#guesses = new Guesses(time, PASSWORD_GUESSES);
    commit(() => store.access.dateOldSignIns(time.wall()));
  }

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

  redeemLink(key: string): string | Refusal {
    return this.#valid()?.link === linkTo(key) ? this.#takeOver() : new Refusal("link-used");
  }

  redeemCode(typed: string, address: string): string | Refusal {
    const pending = this.#valid();
    if (!pending) return new Refusal("wrong-host-code");
    const wrong = pending.wrongGuesses.get(address) ?? 0;
    if (wrong >= GUESSES_PER_ADDRESS) return new Refusal("too-many-host-codes");
    if (parseCode(typed) === pending.code) return this.#takeOver();
    pending.wrongGuesses.set(address, wrong + 1);
    return new Refusal("wrong-host-code");
  }

  get hasPassword(): boolean {
    return this.services.store.access.hostPassword() !== null;
  }

  async redeemPassword(typed: string, { address, browser }: Guesser): Promise<string | Refusal> {
    const { access } = this.services.store;
    const hash = access.hostPassword();
    if (hash === null) return new Refusal("no-host-password");
    // The teacher's own browser gets in whatever pupils at the same address have tried.
    const isKnown = browser !== undefined && browser === this.browserMark(browser.split(".")[0]);
    const guesser = isKnown ? { browser } : { browser, address };
    const refusal = this.#guesses.count(guesser);
    if (refusal) return refusal;
    const right = await this.passwords.matches(typed, hash, isKnown ? browser : address);
    if (!right || access.hostPassword() !== hash) return new Refusal("wrong-password");
    this.#guesses.forgive(guesser);
    return this.signIn("host");
  }

  /** A mark that only a browser which has been the host can have. It lets nobody in. */
  browserMark(word = newToken(9)): string {
    const signature = sign(this.services.store.access.secret(), `browser ${word}`);
    return `${word}.${signature.toString("base64url")}`;
  }

  /** Signs out every wall, and every host but `setter`, if a host is setting it. */
  async setPassword(typed: string, setter?: string): Promise<MaybeRefusal> {
    const refusal = checkNewPassword(typed, SHORTEST_HOST_PASSWORD);
    if (refusal) return refusal;
    const hash = await this.passwords.hash(typed, "host");
    const { commit, store } = this.services;
    if (setter && !store.access.signIn("host", setter)) return new Refusal("not-host");
    commit(() => {
      store.access.setHostPassword(hash);
      this.#end(this.#everySignIn().filter((signIn) => signIn.hash !== setter));
    });
  }

  /** Signs in one more browser, with no questions. A wall outlasts the host who opened it. */
  signIn(kind: SignInKind): string {
    const { commit, store, time } = this.services;
    const token = newToken();
    commit(() => {
      this.#end(store.access.signIns(kind).slice(MOST_SIGN_INS - 1));
      store.access.saveSignIn(kind, { hash: hashToken(token), usedAt: time.wall() });
    });
    return token;
  }

  /** The sign-in that this token stands for, while it holds. */
  identify(kind: SignInKind, token: string): string | undefined {
    const signIn = this.services.store.access.signIn(kind, hashToken(token));
    return signIn && (kind === "wall" || this.#idleMs(signIn) < UNUSED_MS)
      ? signIn.hash
      : undefined;
  }

  noteUse(hash: string): void {
    const { commit, store, time, report } = this.services;
    if (this.#idleMs(store.access.signIn("host", hash)!) < USE_NOTED_MS) return;
    try {
      commit(() => store.access.saveSignIn("host", { hash, usedAt: time.wall() }));
    } catch (error) {
      // With a full disk the host needs the console most.
      report(error);
    }
  }

  signOut(hash: string): void {
    this.#end([{ hash }]);
  }

  /** A console that was left open stops showing the class. */
  tick(): void {
    const hosts = this.services.store.access.signIns("host");
    const unused = hosts.filter((signIn) => this.#idleMs(signIn) >= UNUSED_MS);
    if (unused.length > 0) this.#end(unused);
  }

  /** A clock that is set back must not make a sign-in last for years. */
  #idleMs({ usedAt }: HostSignIn): number {
    return Math.abs(this.services.time.wall() - usedAt);
  }

  #valid(): Pending | undefined {
    const pending = this.#pending;
    return pending && pending.expiresAt >= this.services.time.monotonic() ? pending : undefined;
  }

  /** Shuts out all others, so that a teacher can take back a link or a password that a pupil saw. */
  #takeOver(): string {
    return this.services.commit((change) => {
      this.#end(this.#everySignIn());
      change.remember(() => this.#pending = undefined);
      return this.signIn("host");
    });
  }

  #everySignIn(): HostSignIn[] {
    const { access } = this.services.store;
    return [...access.signIns("host"), ...access.signIns("wall")];
  }

  #end(signIns: readonly Pick<HostSignIn, "hash">[]): void {
    this.services.commit((change) => {
      for (const { hash } of signIns) {
        this.services.store.access.deleteSignIn(hash);
        change.tell(`signed-out:${hash}`);
      }
    });
  }
}
