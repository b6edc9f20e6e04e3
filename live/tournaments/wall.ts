import type { Player, PlayerId } from "../../game/player.ts";
import { isAgainstComputer, isUnderWay } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { interestOf, isOnView } from "../../game/tournaments/news.ts";
import type { MatchView } from "../../game/view.ts";
import type { Lobby } from "../matches/lobby.ts";
import type { Matches } from "../matches/matches.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "./tournaments.ts";

/** A room needs this long to get into a match. */
const STAY_MS = 20_000;
/** And this long to see how it ended. */
const LINGER_MS = 4000;
/** The address stays large until nobody has come for this long. */
const ARRIVING_MS = 60_000;

/** Chooses what the projector shows. After a restart it simply chooses again. */
export class Wall {
  #shown: { readonly code: string; readonly since: number; underWayAt: number } | null = null;
  #arrivals = new Map<PlayerId, number>();

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly tournaments: Tournaments,
    private readonly matches: Matches,
    private readonly lobby: Lobby,
    private readonly players: Players,
  ) {}

  get shownCode(): string {
    return this.#shown?.code ?? "";
  }

  /** Everyone who has come, if that is what the wall should show now. */
  arrivals(): Player[] | null {
    const people = this.#people();
    const { state, running, inPlayoff } = this.tournaments;
    const { deal } = this.settings.current;
    const attended = this.lobby.attended();
    const inMelees = attended.some(({ setup }) => setup.deal !== undefined);
    if (running || inPlayoff || inMelees || this.picked()) return null;
    const now = this.services.time.monotonic();
    // Those who have just played for the podium are no news.
    const scores = deal === null ? undefined : this.services.store.record.scoresIn(deal);
    const hasPlayed = (id: PlayerId): boolean =>
      scores?.has(id) ?? (state?.entries.get(id) ?? "left") !== "left";
    const isNew = ({ id }: Player): boolean =>
      now - this.#arrivals.get(id)! < ARRIVING_MS && !hasPlayed(id);
    const isQuiet = !state && !scores &&
      attended.every(({ position }) => isAgainstComputer(position));
    return isQuiet || people.some(isNew) ? people : null;
  }

  /** Puts a match on the wall until it ends. Null leaves the choice to the wall again. */
  pick(code: string | null): MaybeRefusal {
    const view = code === null ? null : this.matches.view(null, code);
    if (view instanceof Refusal) return view;
    if (view && !isOnView(view)) return new Refusal("not-for-wall");
    this.settings.change({ featured: code });
  }

  /** The host's pick, while it lasts. */
  picked(): MatchView | undefined {
    const { featured } = this.settings.current;
    const view = featured === null ? undefined : this.matches.view(null, featured);
    return view && !(view instanceof Refusal) && isUnderWay(view.position) ? view : undefined;
  }

  /** As a spectator sees it. */
  featured(): MatchView | undefined {
    const now = this.services.time.monotonic();
    const view = this.picked() ?? this.#staying(now) ?? this.#best();
    if (!view) return undefined;
    const { code } = view.setup;
    if (this.#shown?.code !== code) this.#shown = { code, since: now, underWayAt: now };
    if (isUnderWay(view.position)) this.#shown.underWayAt = now;
    return view;
  }

  /** Those who are signed in, in the order in which the wall first saw them. */
  #people(): Player[] {
    const now = this.services.time.monotonic();
    const people = this.players.signedIn().filter(({ kind, removed }) =>
      kind === "person" && !removed
    );
    this.#arrivals = new Map(people.map(({ id }) => [id, this.#arrivals.get(id) ?? now]));
    return people.sort((a, b) =>
      this.#arrivals.get(a.id)! - this.#arrivals.get(b.id)! || a.id - b.id
    );
  }

  #staying(now: number): MatchView | undefined {
    const view = this.#shown && this.matches.view(null, this.#shown.code);
    if (!view || view instanceof Refusal) return undefined;
    const { since, underWayAt } = this.#shown!;
    const { phase, outcome } = view.position;
    if (phase === "over") {
      const stands = view.aftermath!.results.every(({ correction }) => correction === null);
      return stands && outcome!.reason !== "bell" && now - underWayAt < LINGER_MS
        ? view
        : undefined;
    }
    return phase === "battle" && now - since < STAY_MS && this.#belongs(view) ? view : undefined;
  }

  #best(): MatchView | undefined {
    const standings = this.tournaments.state?.standings ?? [];
    const standing = new Map(
      standings.map(({ player, rank }) => [player, 1 - rank / standings.length]),
    );
    const worth = ({ position }: MatchView): number =>
      interestOf(position, (player) => standing.get(player) ?? 0) -
      (position.phase === "placing" ? 2000 : isAgainstComputer(position) ? 1000 : 0);
    return this.lobby.attended().filter((view) => this.#belongs(view))
      .map((view) => ({ view, worth: worth(view) })).sort((a, b) => b.worth - a.worth)[0]?.view;
  }

  #belongs({ setup }: MatchView): boolean {
    if (this.settings.current.deal !== null) return setup.deal !== undefined;
    return this.tournaments.state === null || setup.tournament !== undefined;
  }
}
