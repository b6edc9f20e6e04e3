import type { Player, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { type Guesser, Guesses, type GuessLimit } from "./guesses.ts";
import { checkNewPassword, type Passwords } from "./passwords.ts";
import type { Players, SignIn } from "./players.ts";

export const SHORTEST_GUEST_PASSWORD = 4;

/** For each name. One address, guessing at four digits all day, gets in once in 65 days. */
const GUESSES: GuessLimit = {
  browser: { atOnce: 5, thenEverySeconds: 600 },
  address: { atOnce: 10, thenEverySeconds: 600 },
};

/**
 * Guests who keep their name with a PIN or password, and so can come back in any browser. A name is
 * kept where it was chosen: in one class's lessons, or while no class is on.
 */
export class KeptNames {
  readonly #guesses: Guesses;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly passwords: Passwords,
  ) {
    this.#guesses = new Guesses(services.time, GUESSES);
  }

  has(id: PlayerId): boolean {
    return this.services.store.guestPasswords.hashOf(id) !== undefined;
  }

  /** In order of name. */
  keepers(): Player[] {
    return this.services.store.guestPasswords.keepers(this.settings.classId)
      .sort((a, b) => a.name.localeCompare(b.name)).map(({ id }) => this.players.get(id));
  }

  keeperOf(name: string): Player | undefined {
    const id = this.services.store.guestPasswords.keeperOf(this.settings.classId, name);
    return id === undefined ? undefined : this.players.get(id);
  }

  /** Sets or changes the password. */
  async keep({ id, role }: Player, typed: string): Promise<MaybeRefusal> {
    if (role !== "guest") return new Refusal("not-a-guest");
    const refusal = checkNewPassword(typed, SHORTEST_GUEST_PASSWORD);
    if (refusal) return refusal;
    const { commit, store } = this.services;
    const credential = store.players.credentialOf(id);
    const hash = await this.passwords.hash(typed, `player ${id}`);
    // Meanwhile the name may have been freed, or taken to another PC.
    if (store.players.credentialOf(id) !== credential) return new Refusal("not-named");
    commit((change) => {
      store.guestPasswords.save(id, hash);
      change.tell("names");
    });
  }

  /** The password shows who the guest is, and so may take the name from another PC. */
  async signIn(name: string, typed: string, visitor: Guesser): Promise<SignIn | Refusal> {
    const { guestPasswords } = this.services.store;
    const keeper = this.keeperOf(name);
    if (!keeper) return new Refusal("no-such-name", name);
    const hash = guestPasswords.hashOf(keeper.id)!;
    // By hash, so that each name has guesses of its own, and a new password has new ones.
    const guesser = {
      address: `${hash} ${visitor.address}`,
      browser: visitor.browser && `${hash} ${visitor.browser}`,
    };
    const refusal = this.#guesses.count(guesser);
    if (refusal) return refusal;
    const right = await this.passwords.matches(typed, hash, visitor.address);
    const guest = this.keeperOf(name);
    if (!right || !guest || guestPasswords.hashOf(guest.id) !== hash) {
      return new Refusal("wrong-guest-password", keeper.name);
    }
    this.#guesses.forgive(guesser);
    if (guest.removed) return new Refusal("removed");
    if (!guest.signedIn && !this.settings.current.admitting) {
      return new Refusal("admissions-closed");
    }
    return this.players.signIn(guest.id);
  }
}
