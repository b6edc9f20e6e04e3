import { crewName, findPupil, shownNames } from "../../game/classes/names.ts";
import { CREW_SIZES, type Pupil, type SchoolClass } from "../../game/classes/school_class.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { parseName } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Admissions } from "./admissions.ts";
import type { Classes } from "./classes.ts";
import type { Players, SignIn } from "./players.ts";

/** A lab of 40 PCs, all guessing at one pupil's PIN, gets in once in 50 lessons. */
const PIN_GUESSES = 5;

/** Who someone says that they are. */
export interface Claim {
  readonly name: string;
  readonly pin: string;
}

export interface Visitor {
  readonly address: string;
  readonly oldTokens: readonly string[];
  /** If they chose one before signing in. */
  readonly language: string | undefined;
}

/** How people sign in: as a pupil of today's class, as a crew of them, or as a guest. */
export class Arrivals {
  /** By address too, so that a classmate's guesses lock nobody out; and by PIN, for a reset. */
  readonly #wrongGuesses = new Map<string, number>();

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly classes: Classes,
    private readonly admissions: Admissions,
  ) {
    services.hub.on(["lesson"], () => this.#wrongGuesses.clear());
  }

  alone(claim: Claim, visitor: Visitor): SignIn | Refusal {
    const { today } = this.classes;
    const listed = today && findPupil(this.classes.pupilsOf(today.id), claim.name);
    if (!today || !listed && today.admitsGuests) {
      return this.admissions.admit("person", claim.name, visitor.address, visitor.oldTokens);
    }
    const pupil = this.#verify(today, claim, visitor);
    return pupil instanceof Refusal ? pupil : this.#signIn([pupil.id], visitor, () => pupil.id);
  }

  together(claims: readonly Claim[], visitor: Visitor): SignIn | Refusal {
    const { today } = this.classes;
    if (!today) return new Refusal("no-class");
    if (!CREW_SIZES.some((size) => size === claims.length)) return new Refusal("bad-crew");
    const members: PlayerId[] = [];
    for (const claim of claims) {
      const pupil = this.#verify(today, claim, visitor);
      if (pupil instanceof Refusal) return pupil;
      if (members.includes(pupil.id)) return new Refusal("bad-crew");
      members.push(pupil.id);
    }
    members.sort((a, b) => a - b);
    return this.#signIn(members, visitor, () => this.#crewOf(today, members));
  }

  #verify(today: SchoolClass, claim: Claim, visitor: Visitor): Pupil | Refusal {
    const pupil = findPupil(this.classes.pupilsOf(today.id), claim.name) ?? unlisted(claim.name);
    if (pupil instanceof Refusal) return pupil;
    const { name, removed, signedIn } = this.players.get(pupil.id);
    if (removed) return new Refusal("removed");
    if (!this.settings.current.admitting) return new Refusal("admissions-closed");
    // The PIN shows who the pupil is, and so may take the name from another PC.
    if (today.usesPins) return this.#checkPin(pupil, name, claim.pin, visitor.address) ?? pupil;
    return signedIn || this.players.crewOf(pupil.id) ? new Refusal("name-in-use", name) : pupil;
  }

  #checkPin({ id, pin }: Pupil, name: string, typed: string, address: string): MaybeRefusal {
    const guess = typed.normalize("NFKC").replace(/[\s-]/g, "");
    if (guess === "") return new Refusal("pin-needed", name);
    const key = `${id} ${pin} ${address}`;
    const wrong = this.#wrongGuesses.get(key) ?? 0;
    if (wrong >= PIN_GUESSES) return new Refusal("too-many-pins", name);
    if (guess === pin) return undefined;
    this.#wrongGuesses.set(key, wrong + 1);
    return new Refusal("wrong-pin", name);
  }

  #signIn(
    present: readonly PlayerId[],
    visitor: Visitor,
    player: () => PlayerId,
  ): SignIn | Refusal {
    const { commit, store } = this.services;
    // Read first: what `players` reads inside a commit, it would remember even if that failed.
    const elsewhere = present.flatMap((id) => [this.players.get(id), this.players.crewOf(id)]);
    return commit(() => {
      for (const other of elsewhere) if (other?.signedIn) this.players.signOut(other.id);
      for (const id of present) store.classes.markPresent(this.settings.current.lesson!.id, id);
      const id = player();
      if (visitor.language && !store.players.byId(id)!.language) {
        this.players.rememberLanguage(id, visitor.language);
      }
      return this.players.signIn(id);
    });
  }

  /** The same pupils are the same crew each week. It is muted if any of them is. */
  #crewOf({ id: classId }: SchoolClass, members: readonly PlayerId[]): PlayerId {
    const { pupils, players } = this.services.store;
    const isTheirs = (crew: PlayerId): boolean =>
      String(pupils.membersOf(crew)) === String(members) && players.byId(crew)!.classId === classId;
    let crew = pupils.crewsWith(members[0]!).find(isTheirs);
    if (crew === undefined) {
      crew = players.add("person", crewName(members, shownNames(pupils.ofClass(classId))), classId);
      pupils.addCrew(crew, members);
    }
    players.setFlag(crew, "muted", members.some((id) => players.byId(id)!.muted));
    players.setFlag(crew, "removed", false);
    return crew;
  }
}

function unlisted(typed: string): Refusal {
  const name = parseName(typed, Infinity);
  return name instanceof Refusal ? name : new Refusal("not-on-list", name);
}
