import { Refusal } from "../../game/refusal.ts";
import { SEATS } from "../../game/seat.ts";
import type { TournamentState } from "../../game/tournament.ts";
import { type Award, awardsFor, featsOf } from "../../game/tournaments/awards.ts";
import type { Matches } from "../matches/matches.ts";
import type { Reviews } from "../matches/reviews.ts";
import type { Services } from "../runtime/services.ts";
import type { Tournaments } from "./tournaments.ts";

/** Reviews a tournament's matches one at a time as they end, so that little is left at the bell. */
export class Awards {
  /** A state is replaced whenever a result changes, so what is known of one holds for good. */
  readonly #awards = new WeakMap<TournamentState, readonly Award[]>();
  /** Matches that gave no review, which must not hold up the rest. */
  readonly #passedOver = new Set<string>();
  #busy = false;

  constructor(
    private readonly services: Services,
    private readonly tournaments: Tournaments,
    private readonly matches: Matches,
    private readonly reviews: Reviews,
  ) {}

  /** None until the bell has rung and the last match has been reviewed. */
  of(state: TournamentState): readonly Award[] {
    if (!state.tournament.ended) return [];
    const isOnShow = state.tournament.id === this.tournaments.state?.tournament.id;
    if (!isOnShow) return this.#count(state);
    const known = this.#awards.get(this.tournaments.state!);
    return known ?? (this.#busy || this.#waiting(state).length > 0 ? [] : this.#count(state));
  }

  tick(): void {
    const { state } = this.tournaments;
    if (this.#busy || !state || this.#awards.has(state)) return;
    const waiting = this.#waiting(state);
    if (waiting.length > 0) return void this.#review(waiting);
    this.#awards.set(state, state.tournament.ended ? this.#count(state) : []);
    if (state.tournament.ended) this.services.announce("awards");
  }

  #waiting({ tournament }: TournamentState): { id: number; code: string }[] {
    return this.services.store.record.unreviewed(tournament.id)
      .filter(({ code }) => !this.#passedOver.has(code));
  }

  #count({ tournament, standings, entries }: TournamentState): Award[] {
    const performances = this.services.store.record.performances(tournament.id);
    const ranking = standings.map(({ player }) => player).filter((id) =>
      entries.get(id) !== "removed"
    );
    return awardsFor(ranking, performances, this.services.store.answers.rightIn(tournament.id));
  }

  async #review(waiting: readonly { id: number; code: string }[]): Promise<void> {
    const { commit, store, report } = this.services;
    this.#busy = true;
    for (const { id, code } of waiting) {
      this.#passedOver.add(code);
      try {
        const view = this.matches.view(null, code);
        const review = view instanceof Refusal
          ? view
          : await this.reviews.of(view, { asker: "awards" });
        if (review === null || review instanceof Refusal) continue;
        commit(() =>
          SEATS.forEach((seat) => store.results.setFeats(id, seat, featsOf(review, seat)))
        );
        this.#passedOver.delete(code);
      } catch (error) {
        report(error);
      }
    }
    this.#busy = false;
  }
}
