import { randomCode } from "../../game/code.ts";
import type { MatchEvent } from "../../game/event.ts";
import { Match } from "../../game/match.ts";
import type { PlayerId } from "../../game/player.ts";
import { playersOf } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Setup } from "../../game/setup.ts";
import type { Services } from "../runtime/services.ts";
import { Cache } from "../runtime/cache.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Players } from "../people/players.ts";
import { recordEnd } from "./scoring.ts";
import { LiveMatch } from "./live_match.ts";

const SHORTEST_CODE = 4;
const TRIES_PER_CODE_LENGTH = 3;

/** Results and reviews are looked at right after the end, and should not each cost a replay. */
const RECENTLY_ENDED = 64;

/**
 * The only writer of matches. Nothing here awaits, so there are no locks; and it saves before it
 * changes memory or tells anyone, so a failed write leaves everything as it was.
 */
export class Referee {
  readonly #live = new Map<string, LiveMatch>();
  readonly #byPlayer = new Map<PlayerId, Set<LiveMatch>>();
  readonly #ended = new Cache<string, LiveMatch>(RECENTLY_ENDED);
  readonly #followers: ((table: LiveMatch) => void)[] = [];

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly players: Players,
  ) {}

  /** Calls `follower` whenever a match is resumed or has changed, before any page is told. */
  follow(follower: (table: LiveMatch) => void): void {
    this.#followers.push(follower);
  }

  /** Loads the unfinished matches, with their clocks held. */
  resume(): void {
    for (const code of this.services.store.matches.unfinishedCodes()) {
      const table = this.#load(code);
      if (table instanceof LiveMatch) this.#announce(table, true);
    }
  }

  /** Unfinished matches, oldest first. */
  tables(): LiveMatch[] {
    return [...this.#live.values()];
  }

  tablesOf(player: PlayerId): LiveMatch[] {
    return [...this.#byPlayer.get(player) ?? []];
  }

  find(code: string): LiveMatch | Refusal {
    const known = this.#live.get(code) ?? this.#ended.peek(code);
    if (known) return known;
    const table = this.#load(code);
    if (table instanceof Refusal) return table;
    // An unfinished match is loaded this late only if it could not be read at the start.
    if (table.match.position.phase === "over") this.#file(table);
    else this.#announce(table, true);
    return table;
  }

  open(plan: Omit<Setup, "code">, events: readonly MatchEvent[]): LiveMatch | Refusal {
    const { store, time } = this.services;
    const setup = { ...plan, code: this.#unusedCode() };
    const match = Match.open(setup).after(events);
    if (match instanceof Refusal) return match;
    const id = store.database.transaction(() => {
      const id = store.matches.add(setup, time.wall());
      this.#save(id, 0, events, match);
      return id;
    });
    const table = new LiveMatch(id, match, events.length, this.playClock.now(), this.playClock);
    table.restartClock();
    this.#announce(table, true);
    return table;
  }

  /** Applies all of the events or none. */
  submit(table: LiveMatch, ...events: MatchEvent[]): Refusal | undefined {
    const match = table.match.after(events);
    if (match instanceof Refusal) return match;
    this.#save(table.id, table.logged, events, match);
    const newPhase = match.position.phase !== table.match.position.phase;
    table.advance(match, events.length);
    this.#announce(table, newPhase || events.some(({ type }) => type === "ready"));
  }

  /** After the store has been erased. */
  forgetEnded(): void {
    this.#ended.clear();
  }

  #save(id: number, logged: number, events: readonly MatchEvent[], match: Match): void {
    const { store, time } = this.services;
    const over = match.position.phase === "over";
    const write = (): void => {
      const at = time.wall();
      events.forEach((event, index) => store.matches.append(id, logged + index, event, at));
      if (over) recordEnd(store, id, match, at);
    };
    // A lone statement is its own transaction, and nearly every write is one shot.
    if (events.length === 1 && !over) write();
    else store.database.transaction(write);
  }

  /** A `milestone` is a change that shows beyond the match's own page. */
  #announce(table: LiveMatch, milestone: boolean): void {
    if (milestone) this.#file(table);
    for (const follower of this.#followers) follower(table);
    if (milestone) {
      for (const { id } of playersOf(table.match.position)) this.players.changed(id);
      const { rematch } = table.match.setup;
      if (rematch) this.services.hub.tell(`match:${rematch.of}`);
    }
    this.services.hub.tell(`match:${table.code}`);
  }

  #file(table: LiveMatch): void {
    const over = table.match.position.phase === "over";
    if (over) {
      this.#live.delete(table.code);
      this.#ended.keep(table.code, table);
    } else {
      this.#live.set(table.code, table);
    }
    for (const { id } of playersOf(table.match.position)) {
      const tables = this.#byPlayer.get(id) ?? new Set();
      if (over) tables.delete(table);
      else tables.add(table);
      if (tables.size > 0) this.#byPlayer.set(id, tables);
      else this.#byPlayer.delete(id);
    }
  }

  /** A log that cannot be replayed is reported and left as it is, for someone to repair. */
  #load(code: string): LiveMatch | Refusal {
    try {
      const log = this.services.store.matches.log(code);
      if (!log) return new Refusal("no-such-match", code);
      const match = Match.open(log.setup).after(log.events);
      if (match instanceof Refusal) throw new Error(`its log breaks the rules (${match.code})`);
      const touchedAt = this.playClock.now() -
        Math.max(0, this.services.time.wall() - log.touchedAt);
      return new LiveMatch(log.id, match, log.events.length, touchedAt, this.playClock);
    } catch (error) {
      this.services.report(`Match ${code} cannot be read and was left as it is: ${error}`);
      return new Refusal("unreadable-match", code);
    }
  }

  /** Codes grow longer as the short ones run out. */
  #unusedCode(): string {
    for (let tries = 0;; tries++) {
      const length = SHORTEST_CODE + Math.floor(tries / TRIES_PER_CODE_LENGTH);
      const code = randomCode(length, this.services.random);
      if (!this.services.store.matches.isCodeUsed(code)) return code;
    }
  }
}
