import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import type { Player, PlayerId, PlayerKind, RatedPlayer } from "../../game/player.ts";
import { FIRST_RATING } from "../../game/rating.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { nameKey, parseName } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import { Cache } from "../runtime/cache.ts";
import { hashToken, newToken } from "./secrets.ts";

const CACHED_PLAYERS = 5000;

export interface SignIn {
  readonly id: PlayerId;
  readonly token: string;
}

/** Who the players are: names, credentials and the host's sanctions. */
export class Players {
  // Every request asks who sent it and every frame names both players: neither should cost a query.
  readonly #players = new Cache<PlayerId, Player>(CACHED_PLAYERS);
  readonly #idsByToken = new Cache<string, PlayerId>(CACHED_PLAYERS);
  readonly #reserved: ReadonlySet<string>;

  constructor(
    private readonly services: Services,
    reservedNames: readonly string[],
  ) {
    this.#reserved = new Set([...LEVEL_NAMES, ...reservedNames].map(nameKey));
    const { players } = services.store;
    services.commit(() => {
      for (const level of LEVEL_NAMES) {
        if (!players.computer(level)) players.add("computer", level, null, FIRST_RATING);
      }
    });
  }

  find(id: PlayerId): Player | undefined {
    return this.#players.get(id, () => this.services.store.players.byId(id));
  }

  /** For ids that come from the store, where a missing player is a bug. It may be passed around. */
  readonly get = (id: PlayerId): Player => {
    const player = this.find(id);
    if (!player) throw new Error(`There is no player ${id}`);
    return player;
  };

  byToken(token: string): Player | undefined {
    const { players } = this.services.store;
    const id = this.#idsByToken.get(token, () => players.byCredential(hashToken(token))?.id);
    return id === undefined ? undefined : this.find(id);
  }

  byName(name: string): Player | undefined {
    return this.services.store.players.byNameKey(nameKey(name));
  }

  computer(level: LevelName): Player {
    return this.services.store.players.computer(level)!;
  }

  /** In order of name. */
  signedIn(): Player[] {
    return this.services.store.players.signedIn();
  }

  /** Best first. */
  ranked(kind: PlayerKind, limit: number): RatedPlayer[] {
    return this.services.store.players.ranked(kind, limit);
  }

  enrol(kind: "person" | "bot", typedName: string): SignIn | Refusal {
    const name = this.#freeName(typedName, null);
    if (name instanceof Refusal) return name;
    const { commit, store } = this.services;
    return commit(() => this.#issue(store.players.add(kind, name, nameKey(name), FIRST_RATING)));
  }

  /** Signs a player in afresh, and out everywhere else. */
  reissue(id: PlayerId): SignIn {
    return this.#revoking(id, () => this.#issue(id));
  }

  rename(id: PlayerId, typedName: string): MaybeRefusal {
    const name = this.#freeName(typedName, id);
    if (name instanceof Refusal) return name;
    this.services.commit((change) => {
      this.services.store.players.rename(id, name, nameKey(name));
      this.changed(id);
      change.tell("names");
    });
  }

  signOut(id: PlayerId): void {
    this.#revoking(id, () => this.services.store.players.signOut(id));
  }

  setMuted(id: PlayerId, muted: boolean): void {
    this.services.commit(() => {
      this.services.store.players.setFlag(id, "muted", muted);
      this.changed(id);
    });
  }

  setRemoved(id: PlayerId, removed: boolean): void {
    this.#revoking(id, () => this.services.store.players.setFlag(id, "removed", removed));
  }

  /** To be called in any commit that writes to a player's row. */
  changed(id: PlayerId): void {
    this.services.commit((change) => {
      change.remember(() => this.#players.forget(id));
      change.tell(`player:${id}`, "lobby");
    });
  }

  forgetAll(): void {
    this.#players.clear();
    this.#idsByToken.clear();
  }

  #issue(id: PlayerId): SignIn {
    const token = newToken();
    this.services.store.players.setCredential(id, hashToken(token));
    this.changed(id);
    return { id, token };
  }

  /** Commits a write after which the player's open pages have no right to be as they are. */
  #revoking<Value>(id: PlayerId, write: () => Value): Value {
    return this.services.commit((change) => {
      change.remember(() => this.#idsByToken.clear());
      change.tell(`revoked:${id}`, "names");
      this.changed(id);
      return write();
    });
  }

  #freeName(typedName: string, owner: PlayerId | null): string | Refusal {
    const name = parseName(typedName);
    if (name instanceof Refusal) return name;
    if (this.#reserved.has(nameKey(name))) return new Refusal("name-reserved", name);
    const holder = this.byName(name);
    return holder && holder.id !== owner ? new Refusal("name-taken", name) : name;
  }
}
