import { randomCode } from "../../game/code.ts";
import { Match } from "../../game/match.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import { attendedSeats, isUnderWay } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { inviteesOf } from "../../game/seating.ts";
import { Cache } from "../runtime/cache.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import { LiveMatch, type Logged } from "./live_match.ts";

const SHORTEST_CODE = 4;
const TRIES_PER_CODE_LENGTH = 3;

/** Results and reviews are looked at right after the end, and should not each cost a replay. */
const RECENTLY_ENDED = 64;

type Index = Map<PlayerId, Set<LiveMatch>>;

/** Finds matches: today's class's unfinished ones are in memory, and ended ones are replayed. */
export class Registry {
  readonly #unfinished = new Map<string, LiveMatch>();
  readonly #bySeated: Index = new Map();
  readonly #byInvited: Index = new Map();
  /** Under whom each unfinished match is listed, since a melee's players come and go. */
  readonly #listed = new WeakMap<LiveMatch, Record<"seated" | "invited", PlayerId[]>>();
  readonly #ended = new Cache<string, LiveMatch>(RECENTLY_ENDED);
  readonly #ofOtherClasses = new WeakSet<LiveMatch>();
  readonly #followers: ((live: LiveMatch) => void)[] = [];

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly settings: Settings,
  ) {}

  /** For what keeps memory of its own: `follower` hears of every change before any page does. */
  follow(follower: (live: LiveMatch) => void): void {
    this.#followers.push(follower);
  }

  /** Loads the unfinished matches of today's class, in place of any others. */
  resume(): void {
    for (const index of [this.#unfinished, this.#bySeated, this.#byInvited]) index.clear();
    const codes = this.services.store.matches.unfinishedCodes(this.settings.classId);
    for (const code of codes) this.find(code);
  }

  /** False once the match has ended, or has been put aside with its class. */
  holds(live: LiveMatch): boolean {
    return this.#unfinished.get(live.code) === live;
  }

  /** Oldest first. */
  unfinished(): LiveMatch[] {
    return [...this.#unfinished.values()];
  }

  /** Of any class. Those of another than today's are read for the occasion, and not kept. */
  unfinishedIn(classId: ClassId | null): LiveMatch[] {
    if (classId === this.settings.classId) return this.unfinished();
    const matches = this.services.store.matches.unfinishedCodes(classId)
      .map((code) => this.#replay(code, classId)).filter((live) => live instanceof LiveMatch);
    for (const live of matches) this.#ofOtherClasses.add(live);
    return matches;
  }

  unfinishedOf(player: PlayerId): LiveMatch[] {
    return [...this.#bySeated.get(player) ?? []];
  }

  /** The offers whose seat is kept for this player. */
  invitationsTo(player: PlayerId): LiveMatch[] {
    return [...this.#byInvited.get(player) ?? []];
  }

  /** The match in which a clock is running for this player, if there is one. */
  clockedOf(player: PlayerId): LiveMatch | undefined {
    return this.unfinishedOf(player)
      .find(({ match, putAside }) =>
        match.setup.clock > 0 && isUnderWay(match.position) && !putAside
      );
  }

  find(code: string): LiveMatch | Refusal {
    return this.#unfinished.get(code) ?? this.#ended.peek(code) ?? this.#load(code);
  }

  /** Codes grow longer as the short ones run out. */
  unusedCode(): string {
    for (let tries = 0;; tries++) {
      const length = SHORTEST_CODE + Math.floor(tries / TRIES_PER_CODE_LENGTH);
      const code = randomCode(length, this.services.random);
      if (!this.services.store.matches.isCodeUsed(code)) return code;
    }
  }

  add(id: number, saved: Logged): void {
    this.update(new LiveMatch(id, saved, this.playClock.now(), this.playClock), true);
  }

  /** To be called after each change to a match; `refile` if its phase or its players have changed. */
  update(live: LiveMatch, refile: boolean): void {
    // A melee goes on after one of its players has left, but only when its own class has the room.
    if (this.#ofOtherClasses.has(live) && live.match.position.phase !== "over") return;
    if (refile) this.#file(live);
    for (const follower of this.#followers) follower(live);
  }

  /** After the store has been erased. */
  forgetEnded(): void {
    this.#ended.clear();
  }

  #file(live: LiveMatch): void {
    const { setup, position } = live.match;
    const over = position.phase === "over";
    if (over) {
      this.#unfinished.delete(live.code);
      this.#ended.keep(live.code, live);
    } else {
      this.#unfinished.set(live.code, live);
    }
    const before = this.#listed.get(live);
    const seated = over
      ? []
      : attendedSeats(position).map((seat) => position.sides[seat].player!.id);
    const invited = inviteesOf(setup, position);
    relist(this.#bySeated, live, before?.seated ?? [], seated);
    relist(this.#byInvited, live, before?.invited ?? [], invited);
    this.#listed.set(live, { seated, invited });
  }

  #load(code: string): LiveMatch | Refusal {
    const live = this.#replay(code, this.settings.classId);
    if (live instanceof Refusal) return live;
    if (live.match.position.phase === "over") {
      this.#ended.keep(code, live);
      return live;
    }
    live.awaitPlayers();
    this.update(live, true);
    return live;
  }

  /** A log that cannot be replayed is reported and left as it is, for someone to repair. */
  #replay(code: string, classId: ClassId | null): LiveMatch | Refusal {
    const { store, time, report } = this.services;
    try {
      const log = store.matches.log(code);
      if (!log) return new Refusal("no-such-match", code);
      const match = Match.open(log.setup).after(log.events);
      if (match instanceof Refusal) throw new Error(`its log breaks the rules (${match.code})`);
      // An unfinished match is its own class's business.
      const isHidden = match.position.phase !== "over" && log.classId !== classId;
      if (isHidden) return new Refusal("no-such-match", code);
      const touchedAt = this.playClock.now() - Math.max(0, time.wall() - log.touchedAt);
      const live = new LiveMatch(
        log.id,
        { match, events: log.events.length },
        touchedAt,
        this.playClock,
      );
      live.putAside = log.putAside;
      return live;
    } catch (error) {
      report(`Match ${code} cannot be read and was left as it is: ${error}`);
      return new Refusal("unreadable-match", code);
    }
  }
}

function relist(index: Index, live: LiveMatch, before: PlayerId[], now: PlayerId[]): void {
  for (const player of now) index.set(player, (index.get(player) ?? new Set()).add(live));
  for (const player of before.filter((id) => !now.includes(id))) {
    index.get(player)?.delete(live);
    if (index.get(player)?.size === 0) index.delete(player);
  }
}
