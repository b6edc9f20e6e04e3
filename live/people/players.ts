import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import type { Player, PlayerId, PlayerKind, RatedPlayer } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { nameKey } from "../../game/text.ts";
import { Cache } from "../runtime/cache.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { hashName, hashToken, newToken } from "./secrets.ts";

const CACHED_PLAYERS = 5000;

export interface SignIn {
  readonly id: PlayerId;
  readonly token: string;
}

/**
 * Who the players are, and which of them are signed in. A player comes with no name if it is banned
 * or belongs to another class than today's, so that no page can show it by mistake.
 */
export class Players {
  // Every request asks who sent it and every frame names both players: neither should cost a query.
  readonly #players = new Cache<PlayerId, Player>(CACHED_PLAYERS);
  readonly #idsByToken = new Cache<string, PlayerId>(CACHED_PLAYERS);

  readonly #renameFollowers: ((id: PlayerId, name: string) => void)[] = [];

  constructor(private readonly services: Services, private readonly settings: Settings) {
    const { players } = services.store;
    services.commit(() => {
      for (const level of LEVEL_NAMES) {
        if (!players.computer(level)) players.add("computer", level, null);
      }
    });
  }

  find(id: PlayerId): Player | undefined {
    const known = this.#players.peek(id);
    if (known) return known;
    // What is read inside a commit may yet be undone, and must not be remembered.
    if (this.services.store.database.inTransaction) return this.#read(id);
    return this.#players.get(id, () => this.#read(id));
  }

  #read(id: PlayerId): Player | undefined {
    const player = this.services.store.players.byId(id);
    return player && this.#asShown(player);
  }

  /** For ids that come from the store, where a missing player is a bug. It may be passed around. */
  readonly get = (id: PlayerId): Player => {
    const player = this.find(id);
    if (!player) throw new Error(`There is no player ${id}`);
    return player;
  };

  /** The host sees the names of every class. */
  readonly getForHost = (id: PlayerId): Player => {
    const player = this.get(id);
    return player.name ? player : this.#unlessBanned(this.services.store.players.byId(id)!);
  };

  isOfToday({ kind, classId }: Player): boolean {
    return kind === "computer" || classId === this.settings.classId;
  }

  byToken(token: string): Player | undefined {
    const { players } = this.services.store;
    const id = this.#idsByToken.get(token, () => players.byCredential(hashToken(token))?.id);
    const player = id === undefined ? undefined : this.find(id);
    return player?.signedIn ? player : undefined;
  }

  /** Among those who are signed in. */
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

  /** Of today's class, best first. */
  ranked(kind: PlayerKind, limit: number): RatedPlayer[] {
    return this.services.store.record.ranked(this.settings.classId, kind, limit)
      .map((totals) => ({ ...this.get(totals.id), ...totals }));
  }

  /** The crew in which this pupil is signed in, if any. */
  crewOf(pupil: PlayerId): Player | undefined {
    return this.services.store.pupils.crewsWith(pupil).map(this.get).find((crew) => crew.signedIn);
  }

  membersOf(crew: PlayerId): Player[] {
    return this.services.store.pupils.membersOf(crew).map(this.get);
  }

  /** Signs a player in afresh, and out everywhere else. */
  signIn(id: PlayerId): SignIn | Refusal {
    const { players } = this.services.store;
    return this.#revoking(id, () => {
      const token = newToken();
      players.setCredential(id, hashToken(token));
      return this.holdName(id, players.byId(id)!.name) ?? { id, token };
    });
  }

  signOut(id: PlayerId): void {
    this.#revoking(id, () => this.services.store.players.signOut(id));
  }

  /** Signs a player out but keeps their token, which works again once they hold their name again. */
  park({ id, name }: Player): void {
    this.#revoking(id, () => this.services.store.players.setName(id, name, null));
  }

  /** Gives a name to a player who is, or thereby becomes, signed in. */
  holdName(id: PlayerId, name: string): MaybeRefusal {
    if ((this.byName(name)?.id ?? id) !== id) return new Refusal("name-taken", name);
    this.setName(id, name, nameKey(name));
  }

  setName(id: PlayerId, name: string, key: string | null): void {
    this.services.commit((change) => {
      const { players } = this.services.store;
      const isNew = players.byId(id)!.name !== name;
      players.setName(id, name, key);
      for (const follower of isNew ? this.#renameFollowers : []) follower(id, name);
      this.changed(id);
      change.tell("names");
    });
  }

  /** `follower` may write: it is part of the same commit. */
  followRenames(follower: (id: PlayerId, name: string) => void): void {
    this.#renameFollowers.push(follower);
  }

  setFlag(id: PlayerId, flag: "muted" | "name_fixed", on: boolean): void {
    this.#changing(id, () => this.services.store.players.setFlag(id, flag, on));
  }

  setRemoved(id: PlayerId, removed: boolean): void {
    this.#revoking(id, () => this.services.store.players.setFlag(id, "removed", removed));
  }

  /** A pupil's language follows them from PC to PC. Anyone else's stays in their browser. */
  rememberLanguage(id: PlayerId, language: string): void {
    if (this.services.store.players.byId(id)!.role === "guest") return;
    this.#changing(id, () => this.services.store.players.setLanguage(id, language));
  }

  /** To be called in any commit that writes to a player's row. */
  changed(id: PlayerId): void {
    this.services.commit((change) => {
      change.remember(() => this.#players.forget(id));
      change.tell(`player:${id}`, "lobby");
    });
  }

  /** To be called in any commit that changes which names may be shown. */
  allChanged(): void {
    this.services.commit((change) => {
      change.remember(() => {
        this.#players.clear();
        this.#idsByToken.clear();
      });
      change.tell("names", "lobby");
    });
  }

  #changing<Value>(id: PlayerId, write: () => Value): Value {
    return this.services.commit(() => {
      this.changed(id);
      return write();
    });
  }

  /** Commits a write after which the player's open pages have no right to be as they are. */
  #revoking<Value>(id: PlayerId, write: () => Value): Value {
    return this.services.commit((change) => {
      change.remember(() => this.#idsByToken.clear());
      change.tell(`revoked:${id}`, "names");
      return this.#changing(id, write);
    });
  }

  #asShown(player: Player): Player {
    return this.isOfToday(player) ? this.#unlessBanned(player) : { ...player, name: "" };
  }

  #unlessBanned(player: Player): Player {
    const { bannedNames } = this.settings.current;
    const suspect = bannedNames.length > 0 && player.kind !== "computer" && !player.nameFixed;
    return suspect && bannedNames.includes(hashName(player.name))
      ? { ...player, name: "" }
      : player;
  }
}
