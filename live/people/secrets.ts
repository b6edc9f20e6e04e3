import type { Buffer } from "node:buffer";
import { createHmac, hash, randomBytes } from "node:crypto";
import type { Random } from "../../game/random.ts";
import { nameKey } from "../../game/text.ts";

export function newToken(bytes = 24): string {
  return randomBytes(bytes).toString("base64url");
}

/** Only hashes are stored, so that a backup signs nobody in. */
export function hashToken(token: string): string {
  return hash("sha256", token, "base64url");
}

/** 32 bytes that nobody can work out without the secret. */
export function sign(secret: Uint8Array, text: string): Buffer {
  return createHmac("sha256", secret).update(text).digest();
}

export function hashName(name: string): string {
  return hashToken(nameKey(name));
}

/** `Math.random` can be predicted from its output, which would give away the next random fleet. */
export function secureRandom(): Random {
  const pool = new Uint32Array(4096);
  let used = pool.length;
  return () => {
    if (used === pool.length) {
      crypto.getRandomValues(pool);
      used = 0;
    }
    return pool[used++]! / 2 ** 32;
  };
}
