import type { Reason } from "../../game/outcome.ts";
import type { PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Services } from "../runtime/services.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Play } from "../matches/matches.ts";
import type { Referee } from "../matches/referee.ts";
import type { Players, SignIn } from "./players.ts";
import { FRESH_ROOM, type Settings } from "../settings.ts";
import type { LiveMatch } from "../matches/live_match.ts";

/** Comings and goings that touch the players, the matches and the tournament at once. */
export class Classes {
  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly referee: Referee,
    private readonly play: Play,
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
    this.#withdraw(player, "resigned");
    this.players.signOut(player);
  }

  /** The name stays taken, and the player can be readmitted. */
  remove(player: PlayerId): void {
    this.#withdraw(player, "host");
    this.players.setRemoved(player, true);
  }

  /** Ends a match with no result. */
  stopMatch(table: LiveMatch): Refusal | undefined {
    return this.referee.submit(table, { type: "end", outcome: { winner: null, reason: "host" } });
  }

  /** Signs everyone out and frees the names. The results stay, and so does the chat setting. */
  newClass(): void {
    this.tournaments.putAway();
    for (const table of this.referee.tables()) this.stopMatch(table);
    for (const { id } of this.services.store.players.signedIn()) this.players.signOut(id);
    this.settings.change({ ...FRESH_ROOM, chat: this.settings.current.chat });
  }

  eraseEverything(): void {
    this.newClass();
    // Pages that are still watching would be sent matches and players that no longer exist.
    this.services.hub.tell("reconnect");
    this.services.store.erase();
    this.players.forgetAll();
    this.referee.forgetEnded();
    this.settings.change(FRESH_ROOM);
    this.services.store.scrub();
  }

  #withdraw(player: PlayerId, reason: Reason): void {
    this.tournaments.withdraw(player, "left");
    for (const table of this.referee.tablesOf(player)) {
      const chair = this.play.chairOf(player, table);
      if (!(chair instanceof Refusal)) this.play.concede(chair, reason);
    }
  }
}
