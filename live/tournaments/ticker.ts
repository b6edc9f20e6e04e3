import type { Setup } from "../../game/setup.ts";
import {
  type Headline,
  type News,
  newsIn,
  weightOf,
  winsInARow,
} from "../../game/tournaments/news.ts";
import { isWalkover } from "../../game/tournaments/points.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Registry } from "../matches/registry.ts";
import type { Services } from "../runtime/services.ts";
import type { Tournaments } from "./tournaments.ts";

const LINES = 2;
const READING_MS = 2000;
const STALE_MS = 10_000;

/** Tells the room's sinkings, runs and wins, no faster than they can be read. */
export class Ticker {
  readonly #shotsKnown = new WeakMap<LiveMatch, number>();
  /** At most one for each match, so that its news is never told out of order. */
  readonly #untold = new Map<string, { news: News; setup: Setup; at: number }>();
  #told: readonly (Headline & { readonly setup: Setup })[] = [];
  #toldAt = -Infinity;

  constructor(
    private readonly services: Services,
    registry: Registry,
    private readonly tournaments: Tournaments,
  ) {
    registry.follow((live) => this.#hear(live));
    services.hub.on(["lesson", "corrected"], () => {
      this.#untold.clear();
      this.#told = [];
    });
  }

  /** Newest first. */
  get headlines(): readonly Headline[] {
    return this.#told.filter(({ setup }) => this.#isCurrent(setup));
  }

  tick(): void {
    const now = this.services.time.monotonic();
    if (now - this.#toldAt < READING_MS) return;
    for (const [code, { at, setup }] of this.#untold) {
      if (now - at > STALE_MS || !this.#isCurrent(setup)) this.#untold.delete(code);
    }
    const [next] = [...this.#untold].sort(([, a], [, b]) => weightOf(b.news) - weightOf(a.news));
    if (!next) return;
    const [code, { news, setup }] = next;
    this.#untold.delete(code);
    const number = (this.#told[0]?.number ?? 0) + 1;
    this.#told = [{ number, setup, news: this.#withStreak(news) }, ...this.#told].slice(0, LINES);
    this.#toldAt = now;
  }

  #hear(live: LiveMatch): void {
    const { setup, position } = live.match;
    const known = this.#shotsKnown.get(live) ?? position.shots.length;
    this.#shotsKnown.set(live, position.shots.length);
    if (setup.private || setup.oneScreen) return;
    if (setup.tournament !== undefined && position.outcome && isWalkover(position)) return;
    for (const news of newsIn(position, known)) {
      const earlier = this.#untold.get(setup.code);
      if (earlier && weightOf(earlier.news) > weightOf(news)) continue;
      this.#untold.set(setup.code, { news, setup, at: this.services.time.monotonic() });
    }
  }

  /** Whether a match belongs to the tournament, or the round of its play-off, that is on now. */
  #isCurrent({ tournament, round }: Setup): boolean {
    const { state, running, inPlayoff } = this.tournaments;
    if (!running && !inPlayoff) return true;
    if (tournament !== state!.tournament.id) return false;
    if (running) return true;
    const begun = state!.ties.filter(({ code }) => code !== null);
    const underWay = begun.filter(({ decision }) => !decision);
    return (underWay.length > 0 ? underWay : begun).some((tie) => tie.round === round);
  }

  #withStreak(news: News): News {
    const { running } = this.tournaments;
    if (news.kind !== "win" || !running) return news;
    return { ...news, count: winsInARow(running.results, news.player) };
  }
}
