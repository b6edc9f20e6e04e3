import { parseListing } from "../../game/classes/school_class.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { nameKey } from "../../game/text.ts";
import type { Matches } from "../matches/matches.ts";
import { ending } from "../matches/referee.ts";
import type { Registry } from "../matches/registry.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Admissions } from "./admissions.ts";
import type { Classes } from "./classes.ts";
import type { Departures } from "./departures.ts";
import type { Players } from "./players.ts";
import { hashName } from "./secrets.ts";

const MOST_BANNED_NAMES = 1000;

/** What the host may do about a player or a match, and no pupil can undo. */
export class Moderation {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly admissions: Admissions,
    private readonly departures: Departures,
    private readonly tournaments: Tournaments,
    private readonly classes: Classes,
    private readonly registry: Registry,
    private readonly matches: Matches,
  ) {}

  rename(id: PlayerId, typedName: string): MaybeRefusal {
    const player = this.players.getForHost(id);
    if (player.role === "crew") return new Refusal("name-fixed");
    const pupil = this.classes.pupil(id);
    if (!(pupil instanceof Refusal)) {
      const listing = parseListing(typedName, pupil.number);
      return listing instanceof Refusal ? listing : this.classes.edit(pupil, listing);
    }
    const name = this.admissions.parseGuestName(typedName, id);
    if (name instanceof Refusal) return name;
    return this.services.commit(() => {
      this.services.store.scrubs.ofName(id);
      this.players.setFlag(id, "name_fixed", true);
      this.#ban(player.name, name);
      this.services.store.enrolments.rename(id, name);
      if (player.signedIn) return this.players.holdName(id, name);
      this.players.setName(id, name, null);
    });
  }

  setMuted(id: PlayerId, muted: boolean): void {
    this.#forAllAtPc(id, (each) => this.players.setFlag(each, "muted", muted));
  }

  /** The name stays taken, and the player can be readmitted. */
  remove(id: PlayerId): void {
    this.#forAllAtPc(id, (each) => {
      this.departures.leave(each, "removed");
      this.players.setRemoved(each, true);
    });
  }

  readmit(id: PlayerId): MaybeRefusal {
    if (this.classes.formerPupil(id)) return new Refusal("no-such-player");
    this.#forAllAtPc(id, (each) => {
      this.players.setRemoved(each, false);
      this.tournaments.readmit(this.players.get(each));
    });
  }

  /** A pupil can then sign in on another PC, and carry on. A guest is gone for good. */
  release({ id }: Player): void {
    this.services.commit(() => {
      this.services.store.guestPasswords.delete(id);
      this.departures.leave(id, "freed");
    });
  }

  /** Ends a match with no result. */
  stopMatch(code: string): MaybeRefusal {
    const live = this.registry.find(code);
    return live instanceof Refusal ? live : this.matches.submit(live, ending(null, "host"));
  }

  /** Nobody may choose the old name again, unless the new one only adds to it. */
  #ban(oldName: string, newName: string): void {
    const others = this.settings.current.bannedNames.filter((hash) => hash !== hashName(newName));
    const addsTo = ` ${nameKey(newName)} `.includes(` ${nameKey(oldName)} `);
    const banned = addsTo || oldName === "" ? others : [...others, hashName(oldName)];
    this.settings.change({ bannedNames: banned.slice(-MOST_BANNED_NAMES) });
    this.players.allChanged();
  }

  /** What is done to a crew is done to its members, or they could shed it by parting; and to their bots. */
  #forAllAtPc(id: PlayerId, act: (id: PlayerId) => void): void {
    const holder = this.players.crewOf(id)?.id ?? id;
    const people = [holder, ...this.players.membersOf(holder).map((member) => member.id)];
    const all = [
      ...people,
      ...people.flatMap((each) => this.services.store.bots.ownedBy(each) ?? []),
    ];
    this.services.commit(() => all.forEach((each) => act(each)));
  }
}
