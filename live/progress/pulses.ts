import type { PlayerId } from "../../game/player.ts";
import { isUnderWay, tallyOf } from "../../game/position.ts";
import {
  type Activity,
  IDLE_MINUTES,
  isStuck,
  type Pulse,
  type Score,
} from "../../game/progress/pulse.ts";
import { pointsTyped, type Work } from "../../game/progress/work.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Registry } from "../matches/registry.ts";
import type { Presence } from "../people/presence.ts";
import type { PlayClock } from "../runtime/play_clock.ts";
import type { Services } from "../runtime/services.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Reports } from "./reports.ts";

const ACTIVITIES: readonly (readonly [RegExp, Activity])[] = [
  [/^\/practice/, "practice"],
  [/^\/matches\/\w+\/review/, "review"],
  [/^\/bots/, "editor"],
  [/^\/arcade/, "arcade"],
];

interface Trace {
  page: string;
  /** By the play clock, so that nobody becomes idle during a freeze. */
  actedAt: number;
}

/** What each person is doing, and whether they need help. None of it is stored. */
export class Pulses {
  readonly #traces = new Map<PlayerId, Trace>();

  constructor(
    private readonly services: Services,
    private readonly playClock: PlayClock,
    private readonly presence: Presence,
    private readonly registry: Registry,
    private readonly tournaments: Tournaments,
    private readonly reports: Reports,
  ) {
    services.hub.on(["lesson"], () => this.#traces.clear());
  }

  /** A page that loads itself again, as it does without scripts, is no sign of work. */
  notePage(player: PlayerId, page: string): void {
    if (this.#traces.get(player)?.page === page) return;
    this.#traces.set(player, { page, actedAt: this.playClock.now() });
    this.services.announce("progress");
  }

  /** After a restart, a page tells where it is by connecting. */
  noteChannel(player: PlayerId, page: string): void {
    if (!this.#traces.has(player)) this.notePage(player, page);
  }

  noteAction(player: PlayerId): void {
    const trace = this.#traces.get(player);
    if (trace) trace.actedAt = this.playClock.now();
  }

  tick(): void {
    for (const player of this.#traces.keys()) {
      if (this.presence.whereabouts(player) === "gone") this.#traces.delete(player);
    }
  }

  /** Reads the record once, for a whole class. */
  reader(): (player: PlayerId) => Pulse {
    const [workOf, lately] = [this.reports.workToday(), this.reports.latelyToday()];
    return (player) => {
      const page = this.#traces.get(player)?.page ?? "";
      const activity = ACTIVITIES.find(([pattern]) => pattern.test(page))?.[1] ?? null;
      const live = activity ? undefined : this.#matchOf(player, page);
      // A crew's first tries are kept under each of its pupils.
      const asks = live?.match.setup.questions;
      const pupil = asks ? this.services.store.pupils.membersOf(player)[0] ?? player : player;
      const score = scoreOf(player, activity, live, workOf([pupil]));
      const stuck = score && isStuck(lately.get(player)?.[score.of]);
      const alert = stuck ? "stuck" : this.#isIdle(player, activity, live) ? "idle" : null;
      return { activity, score, alert };
    };
  }

  #matchOf(player: PlayerId, page: string): LiveMatch | undefined {
    const matches = this.registry.unfinishedOf(player);
    return matches.find(({ code }) => page.startsWith(`/matches/${code}`)) ??
      matches.findLast(({ putAside }) => !putAside);
  }

  /** Waiting for others is not idleness. */
  #isIdle(player: PlayerId, activity: Activity | null, live: LiveMatch | undefined): boolean {
    const trace = this.#traces.get(player);
    const { running, inPlayoff } = this.tournaments;
    const waits = live
      ? !mayMove(live, player)
      : !activity && (inPlayoff || running?.entries.get(player) === "playing");
    if (!trace || waits) return false;
    const since = Math.max(trace.actedAt, live?.touchedAt ?? -Infinity);
    return this.playClock.now() - since >= IDLE_MINUTES * 60_000;
  }
}

function mayMove({ match }: LiveMatch, player: PlayerId): boolean {
  const [{ phase, sides, turn }, seat] = [match.position, match.seatOf(player)!];
  return phase === "placing" ? !sides[seat].ready : turn === seat;
}

function scoreOf(
  player: PlayerId,
  activity: Activity | null,
  live: LiveMatch | undefined,
  work: Work,
): Score | null {
  const ifAny = (score: Score): Score | null => score.all > 0 ? score : null;
  if (activity === "practice") {
    return ifAny({ of: "positions", good: work.solved, all: work.tried });
  }
  if (!live || !isUnderWay(live.match.position)) return null;
  if (live.match.setup.questions) {
    return ifAny({ of: "answers", good: work.right, all: work.asked });
  }
  const { hits, shots } = tallyOf(live.match.position, live.match.seatOf(player)!);
  const points = ifAny({ of: "points", good: work.read, all: pointsTyped(work) });
  return (live.match.setup.rules.axes && points) ?? ifAny({ of: "shots", good: hits, all: shots });
}
