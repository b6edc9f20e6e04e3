import { looksOf } from "../../game/look_alike.ts";
import type { PlayerId } from "../../game/player.ts";
import { nameKey } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Players } from "./players.ts";

/** Names that were given up are not taken out, so past this many the index is made anew. */
const MOST_LOOKS = 50_000;

/** Finds the name in use that another could pass for, without going through all of them. */
export class LookAlikes {
  #names: Map<string, string> | undefined;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly reserved: readonly string[],
  ) {
    services.hub.on(["lesson", "classes"], () => this.#names = undefined);
  }

  /** Any player's but `asker`'s own. If there is none, `name` is taken to be in use from now on. */
  check(name: string, asker?: PlayerId): string | undefined {
    if (!this.#names || this.#names.size > MOST_LOOKS) {
      const all = [...this.players.signedIn().map(({ name }) => name), ...this.#alwaysHeld()];
      this.#names = new Map(all.flatMap((each) => looksOf(each).map((look) => [look, each])));
    }
    const looks = looksOf(name);
    const twin = looks.flatMap((look) => this.#names!.get(look) ?? [])
      .find((other) => nameKey(other) !== nameKey(name) && this.#isHeld(other, asker));
    if (!twin) { for (const look of looks) this.#names.set(look, name); }
    return twin;
  }

  #isHeld(name: string, asker: PlayerId | undefined): boolean {
    const holder = this.players.byName(name);
    return holder ? holder.id !== asker : this.#alwaysHeld().includes(name);
  }

  #alwaysHeld(): string[] {
    const { classId } = this.settings;
    const pupils = classId === null ? [] : this.services.store.pupils.ofClass(classId);
    const keepers = this.services.store.guestPasswords.keepers(classId);
    return [...this.reserved, ...[...pupils, ...keepers].map(({ name }) => name)];
  }
}
