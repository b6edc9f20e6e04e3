import type { LevelName } from "../../game/ai/levels.ts";
import { type DealStanding, shareOut } from "../../game/melee.ts";
import { canPlay } from "../../game/player.ts";
import { attendedSeats, isUnderWay, scoreOf } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { seatsOf } from "../../game/seat.ts";
import type { MeleeTerms, Terms } from "../../game/setup.ts";
import { outcomeAtBell } from "../../game/tournaments/points.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Matches } from "../matches/matches.ts";
import type { Registry } from "../matches/registry.ts";
import type { Tables } from "../matches/tables.ts";
import type { Players } from "../people/players.ts";
import type { Presence } from "../people/presence.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "./tournaments.ts";

/** The whole room at melees, dealt by the host. Their scores rank the class. */
export class Deals {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly presence: Presence,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly tables: Tables,
    private readonly tournaments: Tournaments,
  ) {}

  /** How many of the melees on show are still being played; null if there are none on show. */
  get running(): number | null {
    return this.settings.current.deal === null ? null : this.#inPlay().length;
  }

  /** `spare` plays in the seats that are left over. */
  deal(terms: Terms, table: MeleeTerms, spare: LevelName): MaybeRefusal {
    if (this.tournaments.running) return new Refusal("tournament-running");
    if (this.tournaments.inPlayoff) return new Refusal("playoff-running");
    if (this.running) return new Refusal("melees-running");
    const present = this.presence.present().flatMap((id) => this.players.find(id) ?? [])
      .filter((player) => player.kind === "person" && canPlay(player));
    if (present.length === 0) return new Refusal("nobody-present");

    const { commit, store, time, random } = this.services;
    return commit((change) => {
      const deal = store.tournaments.addDeal(this.settings.current.lesson, time.wall());
      this.settings.change({ deal, tournament: null });
      this.tournaments.changed();
      change.tell("lobby");
      for (const live of new Set(present.flatMap(({ id }) => this.registry.unfinishedOf(id)))) {
        const { position } = live.match;
        if (isUnderWay(position)) this.matches.putAside(live, seatsOf(position));
      }
      for (const [first, ...rest] of shareOut(present, table.seats, random)) {
        const spares = Array<LevelName>(table.seats - 1 - rest.length).fill(spare);
        const code = this.tables.open(first!, [...rest, ...spares], terms, table, { deal });
        if (code instanceof Refusal) return code;
      }
    });
  }

  ringBell(): MaybeRefusal {
    if (!this.running) return new Refusal("no-melees");
    this.services.commit(() => {
      for (const live of this.#inPlay()) {
        this.matches.submit(live, [{ type: "end", outcome: outcomeAtBell(live.match.position) }]);
      }
    });
  }

  /** Takes the scores off the wall. The markbook keeps them. */
  putAway(): MaybeRefusal {
    if (this.running) return new Refusal("melees-running");
    this.settings.change({ deal: null });
  }

  /** Best first, with the scores so far of those who are still playing. */
  standings(): DealStanding[] {
    const scores = this.services.store.record.scoresIn(this.settings.current.deal ?? 0);
    for (const { match: { position } } of this.#inPlay()) {
      for (const seat of attendedSeats(position)) {
        scores.set(position.sides[seat].player!.id, scoreOf(position, seat));
      }
    }
    const best = [...scores].filter(([id]) => !this.players.get(id).removed).sort(([, a], [, b]) =>
      b - a
    );
    return best.map(([player, score]) => ({
      player,
      score,
      rank: best.findIndex(([, other]) => other === score) + 1,
    }));
  }

  #inPlay(): LiveMatch[] {
    return this.registry.unfinished().filter(({ match }) => match.setup.deal !== undefined);
  }
}
