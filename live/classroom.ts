import type { Reason } from "../game/outcome.ts";
import type { PlayerId } from "../game/player.ts";
import { Refusal } from "../game/refusal.ts";
import type { Arena } from "./arena.ts";
import type { Basics } from "./basics.ts";
import type { Limits } from "./limits.ts";
import type { Play } from "./play.ts";
import type { Referee } from "./referee.ts";
import type { Roster, SignIn } from "./roster.ts";
import { FRESH_ROOM, type Settings } from "./settings.ts";
import type { Table } from "./table.ts";

/** Comings and goings that touch the roster, the matches and the tournament at once. */
export class Classroom {
  constructor(
    private readonly basics: Basics,
    private readonly roster: Roster,
    private readonly referee: Referee,
    private readonly play: Play,
    private readonly arena: Arena,
    private readonly settings: Settings,
    private readonly limits: Limits,
  ) {}

  admit(kind: "person" | "bot", name: string, address: string): SignIn | Refusal {
    if (!this.settings.current.admitting) return new Refusal("admissions-closed");
    if (!this.limits.allows("newPlayersPerAddress", address)) {
      return new Refusal("too-many-players");
    }
    return this.roster.enrol(kind, name);
  }

  /** Nobody could come back to this player's matches, so they are given up. */
  signOut(player: PlayerId): void {
    this.#withdraw(player, "resigned");
    this.roster.signOut(player);
  }

  /** The name stays taken, and the player can be readmitted. */
  remove(player: PlayerId): void {
    this.#withdraw(player, "host");
    this.roster.setRemoved(player, true);
  }

  /** Ends a match with no result. */
  stopMatch(table: Table): Refusal | undefined {
    return this.referee.submit(table, { type: "end", outcome: { winner: null, reason: "host" } });
  }

  /** Signs everyone out and frees the names. The results stay, and so does the chat setting. */
  newClass(): void {
    this.arena.putAway();
    for (const table of this.referee.tables()) this.stopMatch(table);
    for (const { id } of this.basics.store.players.signedIn()) this.roster.signOut(id);
    this.settings.change({ ...FRESH_ROOM, chat: this.settings.current.chat });
  }

  eraseEverything(): void {
    this.newClass();
    // Pages that are still watching would be sent matches and players that no longer exist.
    this.basics.hub.tell("reconnect");
    this.basics.store.erase();
    this.roster.forgetAll();
    this.referee.forgetEnded();
    this.settings.change(FRESH_ROOM);
    this.basics.store.scrub();
  }

  #withdraw(player: PlayerId, reason: Reason): void {
    this.arena.withdraw(player, "left");
    for (const table of this.referee.tablesOf(player)) {
      const chair = this.play.chairOf(player, table);
      if (!(chair instanceof Refusal)) this.play.concede(chair, reason);
    }
  }
}
