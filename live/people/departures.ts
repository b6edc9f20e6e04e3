import type { Reason } from "../../game/outcome.ts";
import type { ClassId, Player, PlayerId } from "../../game/player.ts";
import { isUnderWay, playersOf } from "../../game/position.ts";
import { SEATS } from "../../game/seat.ts";
import { outcomeAtBell } from "../../game/tournaments/points.ts";
import type { LiveMatch } from "../matches/live_match.ts";
import type { Matches } from "../matches/matches.ts";
import { conceding, withdrawing } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Players } from "./players.ts";
import { hashName } from "./secrets.ts";

/** What becomes of a match. It waits only for someone who can come back. */
type Fate = "waits" | "givenUp" | "noResult";

interface Consequences {
  readonly byHost: boolean;
  readonly match: Fate;
  readonly tournamentMatch: Fate;
  /** A whole table cannot wait for one player, or be expected back next week. */
  readonly melee: "goesOn" | "bell";
  /** Null leaves them entered. Any other status also gives up their place in a play-off. */
  readonly entry: "left" | "removed" | null;
  /** A player who keeps their sign-in is shown that they have been removed. */
  readonly signIn: "ends" | "stays";
  /** Which of a pupil's crews leave with them. */
  readonly crews: "signedIn" | "all";
}

const OWN_CHOICE: Consequences = {
  byHost: false,
  match: "waits",
  // Its opponent cannot wait for next week.
  tournamentMatch: "givenUp",
  melee: "goesOn",
  entry: "left",
  signIn: "ends",
  crews: "signedIn",
};

/** Nobody loses a match through something that the host did. */
const SENT_AWAY: Consequences = {
  byHost: true,
  match: "noResult",
  tournamentMatch: "noResult",
  melee: "goesOn",
  entry: "left",
  signIn: "ends",
  crews: "all",
};

const CONSEQUENCES = {
  signedOut: OWN_CHOICE,
  joinedCrew: OWN_CHOICE,
  /** The name is freed for another PC, or its PIN is changed. */
  freed: { ...SENT_AWAY, match: "waits", tournamentMatch: "waits", entry: null, crews: "signedIn" },
  moved: SENT_AWAY,
  removed: { ...SENT_AWAY, entry: "removed", signIn: "stays", crews: "signedIn" },
  takenOff: { ...SENT_AWAY, entry: "removed" },
  lessonEnded: { ...SENT_AWAY, match: "waits", melee: "bell", entry: null },
} as const satisfies Record<string, Consequences>;

/** An erased class's lesson is ended first, and then nothing of it is left to decide about. */
export type WhyLeaving = keyof typeof CONSEQUENCES;

/** The one way to leave: for matches, offers, entries, a bracket, a crew, a bot and a sign-in. */
export class Departures {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly registry: Registry,
    private readonly matches: Matches,
    private readonly tournaments: Tournaments,
  ) {}

  /** The player need not be of today's class, or signed in. */
  leave(id: PlayerId, why: WhyLeaving): void {
    const rule: Consequences = CONSEQUENCES[why];
    const party = this.#partyOf(id, rule);
    const { classId } = party[0]!;
    this.services.commit(() => {
      for (const live of this.registry.unfinishedIn(classId)) this.#settle(live, party, rule);
      for (const player of party) {
        const entry = rule.entry ?? (this.#canComeBack(player) ? null : "left");
        if (entry) this.tournaments.dropOut(player, entry);
        if (rule.signIn === "ends") this.#signOut(player, why);
      }
    });
  }

  /** `keepBots` lets their tokens work again when the room is next theirs. */
  endLesson(classId: ClassId | null, keepBots: boolean): void {
    const { commit, store } = this.services;
    commit(() => {
      for (const live of this.registry.unfinishedIn(classId)) {
        const seated = playersOf(live.match.position).filter(({ kind }) => kind !== "computer");
        this.#settle(live, seated.map(({ id }) => this.players.get(id)), CONSEQUENCES.lessonEnded);
      }
      for (const player of store.players.withAWayIn(classId)) {
        if (keepBots && player.kind === "bot") this.players.park(player);
        else this.players.signOut(player.id);
      }
    });
  }

  /** The player first, then the crews that go with them, and the bots of all of these. */
  #partyOf(id: PlayerId, { crews }: Consequences): Player[] {
    const { players, pupils, bots } = this.services.store;
    const player = players.byId(id)!;
    const goesToo = (crew: Player): boolean =>
      crew.classId === player.classId &&
      (crews === "all" || players.credentialOf(crew.id) !== undefined);
    const people = [
      player,
      ...pupils.crewsWith(id).map((crew) => players.byId(crew)!).filter(goesToo),
    ];
    return [...people, ...people.flatMap(({ id }) => players.byId(bots.ownedBy(id) ?? 0) ?? [])];
  }

  #settle(live: LiveMatch, leaving: readonly Player[], rule: Consequences): void {
    const { match } = live.latest;
    const { setup, position } = match;
    const seated = leaving.filter(({ id }) => match.seatOf(id) !== null);
    if (position.phase === "waiting") {
      for (const { id } of leaving) {
        const events = withdrawing(live.latest.match, id, rule.byHost ? "host" : "abandoned");
        if (events.length > 0) this.matches.submit(live, events);
      }
    }
    if (!isUnderWay(position) || seated.length === 0) return;
    if (setup.melee) return this.#leaveMelee(live, seated, rule);

    const fate = setup.tournament === undefined ? rule.match : rule.tournamentMatch;
    const gone = fate === "waits" ? seated.find((player) => !this.#canComeBack(player)) : seated[0];
    if (!gone) {
      const left = SEATS.filter((seat) =>
        seated.some(({ id }) => id === position.sides[seat].player!.id)
      );
      return this.matches.putAside(live, left);
    }
    if (rule.byHost) this.tournaments.stopMatch(live);
    else this.#concede(live, gone, "resigned");
  }

  #leaveMelee(live: LiveMatch, seated: readonly Player[], rule: Consequences): void {
    if (rule.melee === "bell") {
      this.matches.submit(live, [{
        type: "end",
        outcome: outcomeAtBell(live.latest.match.position),
      }]);
      return;
    }
    for (const player of seated) this.#concede(live, player, rule.byHost ? "host" : "resigned");
  }

  #concede(live: LiveMatch, { id }: Player, reason: Reason): void {
    const { match } = live.latest;
    this.matches.submit(live, conceding(match, match.seatOf(id)!, reason, this.services.random));
  }

  #canComeBack({ id, role }: Player): boolean {
    return role !== "guest" || this.services.store.guestPasswords.hashOf(id) !== undefined;
  }

  /** A muted guest is known again by their name and their cookie, or signing out would shed it. */
  #signOut({ id, name, muted, role }: Player, why: WhyLeaving): void {
    const credential = this.services.store.players.credentialOf(id);
    if (muted && credential && (why === "signedOut" || role === "guest")) {
      const marks = { [hashName(name)]: id, [credential]: id };
      this.settings.change({ mutedLeavers: { ...this.settings.current.mutedLeavers, ...marks } });
    }
    this.players.signOut(id);
  }
}
