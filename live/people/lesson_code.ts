import type { Buffer } from "node:buffer";
import { parseCode, randomCode } from "../../game/code.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { type Guesser, Guesses, type GuessLimit } from "./guesses.ts";
import { hashToken, sign } from "./secrets.ts";

/** 64 million codes: one address, guessing for 45 minutes, gets in once in 11,000 lessons. */
const LENGTH = 6;
const GUESSES: GuessLimit = {
  browser: { atOnce: 10, thenEverySeconds: 10 },
  address: { atOnce: 300, thenEverySeconds: 0.5 },
};

/**
 * What tells the room from the rest of the network. The code and its pass are worked out from the
 * lesson's id, so they outlast a restart, and come back with a lesson that is resumed.
 */
export class LessonCode {
  readonly #guesses: Guesses;

  constructor(private readonly services: Services, private readonly settings: Settings) {
    this.#guesses = new Guesses(services.time, GUESSES);
  }

  /** Null while no class is on. */
  get current(): string | null {
    const bytes = this.#sign("code");
    if (!bytes) return null;
    let used = 0;
    return randomCode(LENGTH, () => bytes.readUInt32BE(4 * used++) / 2 ** 32);
  }

  /** What a browser keeps once it is let in. Unlike the code, it is too long to guess. */
  get pass(): string | null {
    return this.#sign("pass")?.toString("base64url") ?? null;
  }

  acceptsPass(token: string): boolean {
    const { pass } = this;
    return pass !== null && hashToken(token) === hashToken(pass);
  }

  check(typed: string, guesser: Guesser): MaybeRefusal {
    const { current } = this;
    if (current === null) return undefined;
    if (parseCode(typed) === "") return new Refusal("lesson-code-needed");
    return this.tryEntry(
      guesser,
      () => parseCode(typed) === current ? undefined : new Refusal("wrong-lesson-code"),
    );
  }

  /** Every way in from outside draws on the same guesses. */
  tryEntry(guesser: Guesser, check: () => MaybeRefusal): MaybeRefusal {
    const refusal = this.#guesses.count(guesser) ?? check();
    if (!refusal) this.#guesses.forgive(guesser);
    return refusal;
  }

  /** For a bot that has given the code. */
  admitBot(bot: PlayerId): void {
    const { lesson } = this.settings.current;
    if (lesson) this.services.commit(() => this.services.store.access.admitBot(bot, lesson.id));
  }

  hasAdmittedBot(bot: PlayerId): boolean {
    const { lesson } = this.settings.current;
    return lesson !== null && this.services.store.access.isBotAdmitted(bot, lesson.id);
  }

  #sign(purpose: string): Buffer | undefined {
    const { lesson } = this.settings.current;
    return lesson
      ? sign(this.services.store.access.secret(), `${purpose} ${lesson.id}`)
      : undefined;
  }
}
