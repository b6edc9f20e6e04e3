import { LEVEL_NAMES } from "../../game/ai/levels.ts";
import { findPupil } from "../../game/classes/names.ts";
import { looksOf } from "../../game/look_alike.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { nameKey, parseName } from "../../game/text.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { LookAlikes } from "./look_alikes.ts";
import type { Players, SignIn } from "./players.ts";
import { hashName, hashToken } from "./secrets.ts";

/** How guests and bots come and choose their names. Pupils come through `Arrivals`. */
export class Admissions {
  readonly #reserved: ReadonlySet<string>;
  readonly #lookAlikes: LookAlikes;

  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly settings: Settings,
    private readonly limits: Limits,
    reservedNames: readonly string[],
  ) {
    this.#reserved = new Set([...LEVEL_NAMES, ...reservedNames].map(nameKey));
    this.#lookAlikes = new LookAlikes(services, settings, players, reservedNames);
  }

  /** `oldTokens` are those in the visitor's cookies, by which a muted guest is known again. */
  admit(
    kind: "person" | "bot",
    typedName: string,
    address: string,
    oldTokens: readonly string[] = [],
  ): SignIn | Refusal {
    if (!this.settings.current.admitting) return new Refusal("admissions-closed");
    if (!this.limits.allows("newPlayersPerAddress", address)) {
      return new Refusal("too-many-players");
    }
    const name = this.#ownChoice(typedName);
    if (name instanceof Refusal) return name;
    const { commit, store } = this.services;
    return commit(() => {
      const id = store.players.add(kind, name, this.settings.classId);
      this.#carryMute(id, [hashName(name), ...oldTokens.map(hashToken)]);
      return this.players.signIn(id);
    });
  }

  rename(id: PlayerId, typedName: string): MaybeRefusal {
    const { nameFixed, name: current } = this.players.get(id);
    if (nameFixed) {
      return nameKey(typedName) === nameKey(current) ? undefined : new Refusal("name-fixed");
    }
    const name = this.#ownChoice(typedName, id);
    return name instanceof Refusal ? name : this.players.holdName(id, name);
  }

  /** A name that is not the computer's, listed or kept, and that passes for nobody's but `id`'s. */
  parseGuestName(typedName: string, id?: PlayerId): string | Refusal {
    const name = parseName(typedName);
    if (name instanceof Refusal) return name;
    // Whoever had a level's name before there was such a level keeps it.
    const isOwn = id !== undefined && nameKey(this.players.get(id).name) === nameKey(name);
    if (this.#reserved.has(nameKey(name)) && !isOwn) return new Refusal("name-reserved", name);
    const { classId } = this.settings;
    const listed = classId !== null && findPupil(this.services.store.pupils.ofClass(classId), name);
    const keeper = this.services.store.guestPasswords.keeperOf(classId, name) ?? id;
    if (listed || keeper !== id) return new Refusal("name-taken", name);
    const twin = this.#lookAlikes.check(name, id);
    return twin ? new Refusal("name-look-alike", twin) : name;
  }

  #ownChoice(typedName: string, id?: PlayerId): string | Refusal {
    const name = this.parseGuestName(typedName, id);
    if (name instanceof Refusal) return name;
    const { bannedNames } = this.settings.current;
    const banned = [name, looksOf(name)[0]].some((form) => bannedNames.includes(hashName(form)));
    return banned ? new Refusal("name-banned") : name;
  }

  /** The marks are used up, so that the host's Unmute lasts too. */
  #carryMute(id: PlayerId, hashes: readonly string[]): void {
    const leavers = this.settings.current.mutedLeavers;
    const former = hashes.map((hash) => leavers[hash]).find(Boolean);
    if (!former) return;
    const others = Object.entries(leavers).filter(([, leaver]) => leaver !== former);
    this.settings.change({ mutedLeavers: Object.fromEntries(others) });
    this.players.setFlag(id, "muted", true);
  }
}
