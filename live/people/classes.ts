import type { Reason } from "../../game/outcome.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Matches } from "../matches/matches.ts";
import { conceding, ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import { FRESH_ROOM, type Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Players, SignIn } from "./players.ts";

/** Comings and goings that touch the players, the matches and the tournament at once. */
export class Classes {
  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly tournaments: Tournaments,
    private readonly settings: Settings,
    private readonly limits: Limits,
  ) {}

  admit(kind: "person" | "bot", name: string, address: string): SignIn | Refusal {
    if (!this.settings.current.admitting) return new Refusal("admissions-closed");
    if (!this.limits.allows("newPlayersPerAddress", address)) {
      return new Refusal("too-many-players");
    }
    return this.players.enrol(kind, name);
  }

  /** Nobody could come back to this player's matches, so they are given up. */
  signOut(player: PlayerId): void {
    this.services.commit(() => {
      this.#withdraw(player, "resigned");
      this.players.signOut(player);
    });
  }

  /** The name stays taken, and the player can be readmitted. */
  remove(player: PlayerId): void {
    this.services.commit(() => {
      this.#withdraw(player, "host");
      this.players.setRemoved(player, true);
    });
  }

  /** Ends a match with no result. */
  stopMatch(code: string): MaybeRefusal {
    const live = this.registry.find(code);
    return live instanceof Refusal ? live : this.matches.submit(live, ending(null, "host"));
  }

  /** Signs everyone out and frees the names. The results stay, and so does the chat setting. */
  newClass(): void {
    this.services.commit(() => {
      this.tournaments.putAway();
      for (const { code } of this.registry.unfinished()) this.stopMatch(code);
      for (const { id } of this.services.store.players.signedIn()) this.players.signOut(id);
      this.settings.change({ ...FRESH_ROOM, chat: this.settings.current.chat });
    });
  }

  eraseEverything(): void {
    const { commit, store, report } = this.services;
    commit((change) => {
      // First, or pages that are still watching would be sent what no longer exists.
      change.tell("reconnect");
      this.newClass();
      store.erase();
      this.settings.change(FRESH_ROOM);
      change.remember(() => {
        this.players.forgetAll();
        this.registry.forgetEnded();
      });
    });
    try {
      store.scrub();
    } catch (error) {
      // The erasing has happened, so it must not be answered with a refusal.
      report(error);
    }
  }

  #withdraw(player: PlayerId, reason: Reason): void {
    this.tournaments.withdraw(player, "left");
    for (const live of this.registry.unfinishedOf(player)) {
      this.matches.submit(live, conceding(live.match, live.match.seatOf(player)!, reason));
    }
  }
}
