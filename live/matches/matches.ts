import { isPrivate, isSeating, type MatchEvent } from "../../game/event.ts";
import type { LiveView } from "../../game/live_view.ts";
import { Match } from "../../game/match.ts";
import type { PlayerId } from "../../game/player.ts";
import { playersOf, type Position } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Seat } from "../../game/seat.ts";
import { inviteesOf } from "../../game/seating.ts";
import type { Setup } from "../../game/setup.ts";
import type { MatchView } from "../../game/view.ts";
import type { Players } from "../people/players.ts";
import type { ShellGate } from "../questions/gate.ts";
import type { Change } from "../runtime/commit.ts";
import type { Topic } from "../runtime/hub.ts";
import type { Services } from "../runtime/services.ts";
import type { Cancel } from "../runtime/time.ts";
import type { Settings } from "../settings.ts";
import type { Command } from "./command.ts";
import type { LiveMatch, Logged } from "./live_match.ts";
import type { Referee } from "./referee.ts";
import type { Registry } from "./registry.ts";
import { recordEnd } from "./scoring.ts";
import type { Views } from "./views.ts";

/** All that routes get. They name a player, never a seat, and are given views. */
export type MatchDoor = Omit<Matches, "open" | "submit" | "putAside" | "takeUp">;

/** The one way to see a match and the one way to change it. Nothing here awaits: no locks. */
export class Matches {
  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly referee: Referee,
    private readonly views: Views,
    private readonly players: Players,
    private readonly settings: Settings,
    private readonly gate: ShellGate,
  ) {}

  /** A null player is a visitor with no name. */
  view(player: PlayerId | null, code: string): LiveView | Refusal {
    const live = this.registry.find(code);
    return live instanceof Refusal ? live : this.views.of(live, player);
  }

  /**
   * What anyone may know of the match itself, without the cost of its clock and its results. To show
   * one of its players, ask `Players.get`.
   */
  glance(code: string): MatchView | undefined {
    const live = this.registry.find(code);
    return live instanceof Refusal ? undefined : live.match.viewFor(null);
  }

  act(player: PlayerId, code: string, command: Command): MaybeRefusal {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const seat = live.match.seatOf(player);
    if (seat === null) return new Refusal("not-seated");
    if (command.type === "claim" && live.putAside) return new Refusal("cannot-claim");
    const events = this.referee.eventsFor(live.match, seat, command);
    return events instanceof Refusal ? events : this.submit(live, events);
  }

  /** Applies all of the events or none. People, the computer and the clocks all come this way. */
  submit(live: LiveMatch, submitted: readonly MatchEvent[]): MaybeRefusal {
    return this.services.commit((change) => this.#apply(change, live, submitted));
  }

  /** Begins a match with these events, and gives its code. */
  open(plan: Omit<Setup, "code">, events: readonly MatchEvent[]): string | Refusal {
    const { commit, store, time } = this.services;
    const code = this.registry.unusedCode();
    const setup: Setup = { ...plan, code, ...this.gate.isOn && { questions: true } };
    const match = Match.open(setup).after(events);
    if (match instanceof Refusal) return match;
    return commit((change) => {
      const id = store.matches.add(setup, this.settings.current.lesson, time.wall());
      const saved = this.#write(id, 0, events, match);
      change.remember(() => this.registry.add(id, saved));
      this.#tellRoom(change, match);
      return setup.code;
    });
  }

  /** Stops the match's clock until these seats, and the others, have it in front of them again. */
  putAside(live: LiveMatch, left: readonly Seat[]): void {
    this.services.commit((change) => {
      this.services.store.matches.putAside(live.id);
      change.remember(() => {
        live.putAside = true;
        for (const seat of left) live.openedBy.delete(seat);
        live.awaitPlayers();
      });
      change.tell(`match:${live.code}`, "lobby");
    });
  }

  takeUp(live: LiveMatch, playClockNow: number): void {
    const { commit, store, time } = this.services;
    commit((change) => {
      store.matches.takeUp(live.id, time.wall());
      change.remember(() => {
        live.putAside = false;
        live.touchedAt = playClockNow;
      });
      change.tell(`match:${live.code}`, "lobby");
    });
  }

  /** Calls `listener` whenever this player's view of the match may have changed. */
  watch(player: PlayerId | null, code: string, listener: () => void): Cancel {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return () => {};
    const topicsNow = (): Topic[] => ["settings", ...topicsFor(live.match, player)];
    // They change only when somebody joins.
    const waiting = live.match.position.phase === "waiting";
    return this.services.hub.on(waiting ? topicsNow : topicsNow(), listener);
  }

  /** Notes that the player has the match in front of them, and so has turned up for it. */
  attend(player: PlayerId | null, code: string): void {
    const live = this.registry.find(code);
    if (live instanceof Refusal) return;
    const seat = live.match.seatOf(player);
    if (seat === null || live.openedBy.has(seat)) return;
    this.services.commit((change) => {
      change.remember(() => live.openedBy.add(seat));
      change.tell(`match:${code}:${player!}`);
    });
  }

  /** Every unfinished match as a spectator sees it, oldest first. */
  unfinished(): MatchView[] {
    return this.registry.unfinished().map(({ match }) => match.viewFor(null));
  }

  /** Oldest first. */
  unfinishedOf(player: PlayerId): LiveView[] {
    return this.registry.unfinishedOf(player).map((live) => this.views.of(live, player));
  }

  /** The offers whose seat is kept for this player. */
  invitationsTo(player: PlayerId): LiveView[] {
    return this.registry.invitationsTo(player).map((live) => this.views.of(live, player));
  }

  /** What to listen to in order to follow all of a player's matches, but for one. */
  topicsOf(player: PlayerId, except?: string): Topic[] {
    const others = this.registry.unfinishedOf(player).filter(({ code }) => code !== except);
    return [`player:${player}`, ...others.flatMap((live) => topicsFor(live.match, player))];
  }

  #apply(change: Change, live: LiveMatch, submitted: readonly MatchEvent[]): MaybeRefusal {
    const before = live.latest;
    const events = this.gate.excusing(live.id, before.match, submitted);
    const match = before.match.after(events);
    if (match instanceof Refusal) return match;
    const unloaded = this.gate.charge(live.id, before.match, match, events);
    if (unloaded) return unloaded;
    const regrouped = isRegrouping(before.match.position, match.position, events);

    live.advance(change, this.#write(live.id, before.events, events, match));
    change.remember(() => this.registry.update(live, regrouped));
    if (regrouped) { for (const each of [before.match, match]) this.#tellRoom(change, each); }
    change.tell(...events.map((event) => audienceOf(event, match)));
  }

  #write(id: number, logged: number, events: readonly MatchEvent[], match: Match): Logged {
    const { store, time } = this.services;
    const at = time.wall();
    events.forEach((event, index) => store.matches.append(id, logged + index, event, at));
    if (match.position.phase === "over") recordEnd(store, id, match, at);
    return { match, events: logged + events.length };
  }

  /** A new phase, or a change of players, shows beyond the match's own page. */
  #tellRoom(change: Change, { setup, position }: Match): void {
    const { rematch, tournament } = setup;
    for (const { id } of playersOf(position)) this.players.changed(id);
    if (rematch) change.tell(`match:${rematch.of}`);
    for (const invitee of inviteesOf(setup, position)) change.tell(`player:${invitee}`);
    if (setup.round) change.tell("playoff");
    if (position.phase !== "over") return;
    change.tell("results");
    if (tournament !== undefined) change.tell("tournament");
  }
}

function isRegrouping(before: Position, after: Position, events: readonly MatchEvent[]): boolean {
  return after.phase !== before.phase || after.melee?.leavers !== before.melee?.leavers ||
    events.some(isSeating);
}

function audienceOf(event: MatchEvent, { setup: { code }, position }: Match): Topic {
  if (!isPrivate(event)) return `match:${code}`;
  return `match:${code}:${position.sides[event.seat]?.player?.id ?? 0}`;
}

/** Whatever can change this viewer's view of a match, apart from the host's settings. */
function topicsFor({ setup: { code, series }, position }: Match, viewer: PlayerId | null): Topic[] {
  const people = playersOf(position).filter(({ kind }) => kind !== "computer");
  return [
    `match:${code}`,
    ...series ? ["corrected" as const] : [],
    ...viewer === null ? [] : [`match:${code}:${viewer}` as const],
    ...people.flatMap(({ id }) => [`player:${id}`, `presence:${id}`] as const),
  ];
}
