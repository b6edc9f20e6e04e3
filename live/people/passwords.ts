import { Buffer } from "node:buffer";
import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";

const LONGEST = 200;

/** The setting that OWASP recommends for 16 MB of memory. It is stored with each hash. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

/** Phones add a space to a word, and keyboards differ in how they write an accent. */
const asMeant = (typed: string): string => typed.toWellFormed().normalize("NFKC").trim();

export function checkNewPassword(typed: string, shortest: number): MaybeRefusal {
  const { length } = [...asMeant(typed)];
  if (length < shortest) return new Refusal("password-too-short", String(shortest));
  if (length > LONGEST) return new Refusal("password-too-long", String(LONGEST));
}

/**
 * Slow hashes, made off the main thread and one at a time, so that matches go on meanwhile. Those
 * who ask take turns: nobody waits behind another's pile of guesses.
 */
export class Passwords {
  readonly #lastInLine = new Map<string, Promise<unknown>>();

  async hash(typed: string, asker: string): Promise<string> {
    const salt = randomBytes(16).toString("base64url");
    const key = await this.#derive(typed, salt, COST, asker);
    return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("base64url")].join("$");
  }

  async matches(typed: string, hash: string, asker: string): Promise<boolean> {
    const [, N, r, p, salt = "", key = ""] = hash.split("$");
    const cost = { N: Number(N), r: Number(r), p: Number(p) };
    const derived = await this.#derive(typed, salt, cost, asker);
    return timingSafeEqual(derived, Buffer.from(key, "base64url"));
  }

  #derive(typed: string, salt: string, cost: typeof COST, asker: string): Promise<Buffer> {
    const work = (): Promise<Buffer> =>
      new Promise((resolve, reject) =>
        scrypt(asMeant(typed), salt, 32, cost, (error, key) => error ? reject(error) : resolve(key))
      );
    return this.#inLine(`asker ${asker}`, () => this.#inLine("everyone", work));
  }

  #inLine<Value>(line: string, work: () => Promise<Value>): Promise<Value> {
    const result = (this.#lastInLine.get(line) ?? Promise.resolve()).then(work);
    const done = result.catch(() => {}).then(() => {
      if (this.#lastInLine.get(line) === done) this.#lastInLine.delete(line);
    });
    this.#lastInLine.set(line, done);
    return result;
  }
}
