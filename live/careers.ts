import type { LevelName } from "../game/ai/levels.ts";
import { type Career, careerOf, type Gains, Logbook } from "../game/career/career.ts";
import type { Emblem } from "../game/career/emblems.ts";
import type { CareerMatch } from "../game/career/match.ts";
import {
  type Grade,
  type HeadToHead,
  headToHeads,
  matchesToGrade,
  type Placings,
  placingsOf,
  ratingHistory,
} from "../game/career/trends.ts";
import { parseFleet } from "../game/fleet.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { type MaybeRefusal, Refusal } from "../game/refusal.ts";
import type { ResultLine } from "../game/result.ts";
import { seatsOf } from "../game/seat.ts";
import { featsOf } from "../game/tournaments/awards.ts";
import type { Fingerprint } from "../store/record/career.ts";
import type { MatchDoor } from "./matches/matches.ts";
import type { Reviews } from "./matches/reviews.ts";
import type { Players } from "./people/players.ts";
import { Cache } from "./runtime/cache.ts";
import type { Services } from "./runtime/services.ts";
import type { Waiter } from "./runtime/shared_work.ts";

/** Two classes' worth. */
const CACHED = 80;
/** A year of a class, in some 4 MB. */
const RESULTS_KEPT = 8000;
/** Ten classes, whose matches all end at one bell. */
const FINISHING = 400;
const FLEETS_MAPPED = 30;

interface Summary {
  readonly career: Career;
  readonly ratings: readonly number[];
  readonly headToHeads: readonly HeadToHead[];
  readonly toGrade: readonly string[];
}

/**
 * Works each career out from the record, so that it follows whatever the host does to a result.
 * Open pages ask again and again, so an answer is kept under the fingerprint of its results.
 */
export class Careers {
  readonly #summaries = new Cache<string, Summary>(CACHED);
  readonly #gains = new Cache<string, Gains | null>(FINISHING);
  readonly #logbooks = new Cache<string, { logbook: Logbook; holds: Fingerprint }>(FINISHING);
  readonly #histories = new Cache<string, readonly CareerMatch[]>(
    RESULTS_KEPT,
    ({ length }) => 1 + length,
  );

  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly matches: MatchDoor,
    private readonly reviews: Reviews,
  ) {}

  of(player: Player): Summary {
    const now = this.#fingerprintOf(player);
    const key = `${keyOf(player)} ${player.rating} ${now.count} ${now.checksum}`;
    return this.#summaries.get(key, () => {
      const matches = this.#matchesOf(player, now);
      const own = matches.filter((match) => match.player === player.id);
      return {
        career: careerOf(matches),
        ratings: ratingHistory(own, player.rating),
        headToHeads: headToHeads(own),
        toGrade: matchesToGrade(own),
      };
    });
  }

  /** Undefined unless the match counts for this player. */
  gainsFrom(code: string, player: Player): Gains | undefined {
    const now = this.#fingerprintOf(player);
    const key = `${keyOf(player)} ${code} ${now.count} ${now.checksum}`;
    return this.#gains.get(key, () => this.#enter(code, player, now) ?? null) ?? undefined;
  }

  /** Undefined while any of them awaits `grade`. */
  gradesOf(player: Player): Grade[] | undefined {
    const grades = this.of(player).toGrade.map((code) => ({
      code,
      accuracy: this.services.store.career.grade(player.id, code)!.accuracy,
    }));
    return grades.every((grade): grade is Grade => grade.accuracy !== null) ? grades : undefined;
  }

  /** Reviews take the asker's turns in the work queue, and what they find is stored for good. */
  async grade(player: Player, waiter: Waiter): Promise<MaybeRefusal> {
    const { commit, store } = this.services;
    for (const code of this.of(player).toGrade) {
      if (store.career.grade(player.id, code)?.accuracy !== null) continue;
      const view = this.matches.view(null, code);
      if (view instanceof Refusal) return view;
      const review = await this.reviews.of(view, waiter);
      if (review instanceof Refusal) return review;
      // The match may have been erased in the meantime.
      const matchId = store.career.grade(player.id, code)?.matchId;
      if (!review || matchId === undefined) continue;
      commit(() => {
        for (const seat of seatsOf(view.position)) {
          store.results.setFeats(matchId, seat, featsOf(review, seat));
        }
      });
    }
  }

  /** For the player's own eyes. */
  placingsOf({ id, classId }: Player): Placings | undefined {
    return placingsOf(
      this.services.store.career.fleets(id, classId, FLEETS_MAPPED).flatMap((shown) => {
        const fleet = parseFleet(shown.fleet, shown.rules);
        return fleet instanceof Refusal ? [] : { size: shown.rules.size, fleet };
      }),
    );
  }

  chooseEmblem(player: PlayerId, emblem: Emblem): void {
    this.services.commit((change) => {
      this.services.store.career.setEmblem(player, emblem);
      this.players.changed(player);
      change.tell("names");
    });
  }

  /** Pupils who share a PC earn miles and medals together. */
  #playedAs(player: PlayerId): PlayerId[] {
    return [player, ...this.services.store.pupils.crewsWith(player)];
  }

  #fingerprintOf({ id, classId }: Player): Fingerprint {
    return this.#playedAs(id)
      .map((each) => this.services.store.career.fingerprint(each, classId))
      .reduce((a, b) => ({ count: a.count + b.count, checksum: a.checksum + b.checksum }));
  }

  /**
   * A new result is added to the kept logbook, so a room's histories need not fit in memory. An
   * older match, a correction or a player with no logbook needs the whole history.
   */
  #enter(code: string, player: Player, now: Fingerprint): Gains | undefined {
    const key = keyOf(player);
    const kept = this.#logbooks.peek(key);
    const added = kept && this.#addedBetween(kept.holds, now, player);
    const [logbook, matches] = kept && added?.some((match) => match.code === code)
      ? [kept.logbook, added]
      : [new Logbook(), this.#matchesOf(player, now)];
    this.#logbooks.keep(key, { logbook, holds: now });
    return logbook.enter(matches, code);
  }

  /** Reading thousands of results after each match would hold up the room, so only the new are read. */
  #matchesOf(player: Player, now: Fingerprint): readonly CareerMatch[] {
    const key = keyOf(player);
    const kept = this.#histories.peek(key) ?? [];
    const added = this.#addedBetween(fingerprintOf(kept), now, player);
    const history = added ? [...kept, ...added] : this.#latestOf(player, now.count);
    this.#histories.keep(key, history);
    return history;
  }

  /** Undefined unless the known results still count, and all the others are later. */
  #addedBetween(known: Fingerprint, now: Fingerprint, player: Player): CareerMatch[] | undefined {
    if (now.count < known.count) return undefined;
    const added = this.#latestOf(player, now.count - known.count);
    return known.checksum + fingerprintOf(added).checksum === now.checksum ? added : undefined;
  }

  /** Oldest first. */
  #latestOf(player: Player, count: number): CareerMatch[] {
    return this.#playedAs(player.id)
      .flatMap((id) => this.services.store.record.latestOf({ ...player, id }, count))
      .sort((a, b) => b.endedAt - a.endedAt || b.matchId - a.matchId)
      .slice(0, count).reverse().map(this.#asCareerMatch);
  }

  readonly #asCareerMatch = (line: ResultLine): CareerMatch => ({
    ...line,
    day: new Date(line.endedAt).toDateString(),
    rivals: line.rivals.map((rival) => ({
      ...rival,
      level: rival.kind === "computer" ? this.players.get(rival.id).name as LevelName : null,
    })),
  });
}

const keyOf = ({ id, classId }: Player): string => `${id} ${classId}`;

/** As the store makes it. */
function fingerprintOf(matches: readonly CareerMatch[]): Fingerprint {
  return {
    count: matches.length,
    checksum: matches.reduce((sum, { matchId }) => sum + matchId ** 2, 0),
  };
}
