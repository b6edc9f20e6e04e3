import { parseCode, randomCode } from "../../game/code.ts";
import type { PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { KeptNames } from "./kept_names.ts";
import type { Players, SignIn } from "./players.ts";

const MOVE_CODE_MINUTES = 10;
const LENGTH = 6;
const GUESSES = 5;

interface MoveCode {
  readonly code: string;
  readonly expiresAt: number;
  guessesLeft: number;
}

/**
 * Single-use codes that move a player to another PC. A code is tried together with its owner's
 * name, so wrong guesses use up that one code and never lock anyone else out.
 */
export class MoveCodes {
  readonly #codes = new Map<PlayerId, MoveCode>();

  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly keptNames: KeptNames,
  ) {}

  issue(player: PlayerId): void {
    const code = randomCode(LENGTH, this.services.random);
    const expiresAt = this.services.time.monotonic() + MOVE_CODE_MINUTES * 60_000;
    this.#codes.set(player, { code, expiresAt, guessesLeft: GUESSES });
  }

  /** The code last issued, while it is good. */
  pending(player: PlayerId): { code: string; minutes: number } | null {
    const issued = this.#valid(player);
    if (!issued) return null;
    const minutes = Math.ceil((issued.expiresAt - this.services.time.monotonic()) / 60_000);
    return { code: issued.code, minutes };
  }

  redeem(name: string, typedCode: string): SignIn | Refusal {
    const player = this.players.byName(name) ?? this.keptNames.keeperOf(name);
    const issued = player && this.#valid(player.id);
    if (!issued) return new Refusal("wrong-code");
    if (parseCode(typedCode) !== issued.code) {
      if (--issued.guessesLeft === 0) this.#codes.delete(player.id);
      return new Refusal("wrong-code");
    }
    return this.services.commit((change) => {
      change.remember(() => this.#codes.delete(player.id));
      return this.players.signIn(player.id);
    });
  }

  #valid(player: PlayerId): MoveCode | undefined {
    const issued = this.#codes.get(player);
    return issued && issued.expiresAt > this.services.time.monotonic() ? issued : undefined;
  }
}
