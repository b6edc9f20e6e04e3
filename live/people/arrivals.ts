import { crewName, findPupil, shownNames } from "../../game/classes/names.ts";
import { CREW_SIZES, type Pupil, type SchoolClass } from "../../game/classes/school_class.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { parseName } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Admissions } from "./admissions.ts";
import type { Classes } from "./classes.ts";
import type { Departures } from "./departures.ts";
import type { Guesser } from "./guesses.ts";
import type { LessonCode } from "./lesson_code.ts";
import type { Players, SignIn } from "./players.ts";

/** A lab of 40 PCs, all guessing at one pupil's PIN, gets in once in 50 lessons. */
const PIN_GUESSES = 5;

/** Who someone says that they are. */
export interface Claim {
  readonly name: string;
  readonly pin: string;
}

export interface Visitor extends Guesser {
  /** False while a class is on and they have not given its code. */
  readonly isInRoom: boolean;
  readonly oldTokens: readonly string[];
  /** If they chose one before signing in. */
  readonly language: string | undefined;
}

/** How people sign in: as a pupil of today's class, as a crew of them, or as a guest; and bots. */
export class Arrivals {
  /** By address too, so that a classmate's guesses lock nobody out; and by PIN, for a reset. */
  readonly #wrongGuesses = new Map<string, number>();

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly classes: Classes,
    private readonly admissions: Admissions,
    private readonly departures: Departures,
    private readonly lessonCode: LessonCode,
  ) {
    services.hub.on(["lesson"], () => this.#wrongGuesses.clear());
  }

  alone(claim: Claim, visitor: Visitor): SignIn | Refusal {
    const { today } = this.classes;
    const keptOut = today && this.#checkOutsider(today, [claim], visitor);
    if (keptOut) return keptOut;
    const listed = today && findPupil(this.classes.pupilsOf(today.id), claim.name);
    if (!today || !listed && today.admitsGuests) {
      const keeper = this.services.store.guestPasswords.keeperOf(today?.id ?? null, claim.name);
      if (keeper) return new Refusal("guest-password-needed", this.players.get(keeper).name);
      return this.admissions.admit("person", claim.name, visitor.address, visitor.oldTokens);
    }
    const pupil = this.#verify(today, claim, visitor);
    return pupil instanceof Refusal ? pupil : this.#signIn([pupil.id], visitor, () => pupil.id);
  }

  together(claims: readonly Claim[], visitor: Visitor): SignIn | Refusal {
    const { today } = this.classes;
    if (!today) return new Refusal("no-class");
    const keptOut = this.#checkOutsider(today, claims, visitor);
    if (keptOut) return keptOut;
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

  /** A bot needs no lesson's code. With it, it is told the names of the class. */
  bot(name: string, lessonCode: string, guesser: Guesser): SignIn | Refusal {
    const refusal = lessonCode && this.lessonCode.check(lessonCode, guesser);
    if (refusal) return refusal;
    return this.services.commit(() => {
      const signIn = this.admissions.admit("bot", name, guesser.address);
      if (signIn instanceof Refusal) {
        const namesAnother = signIn.code === "name-look-alike" && this.classes.today && !lessonCode;
        return namesAnother ? new Refusal("name-taken", name) : signIn;
      }
      if (lessonCode) this.lessonCode.admitBot(signIn.id);
      return signIn;
    });
  }

  /** PINs stand in for the lesson's code. One answer to every mistake gives no name away. */
  #checkOutsider(today: SchoolClass, claims: readonly Claim[], visitor: Visitor): MaybeRefusal {
    if (visitor.isInRoom) return undefined;
    if (!today.usesPins || claims.every(({ pin }) => pin.trim() === "")) {
      return new Refusal("lesson-code-needed");
    }
    const isProved = ({ name, pin }: Claim): boolean => {
      const pupil = findPupil(this.classes.pupilsOf(today.id), name);
      if (!pupil || pupil instanceof Refusal) return false;
      return !this.#checkPin(pupil, name, pin, visitor.address);
    };
    return this.lessonCode.tryEntry(
      visitor,
      () => claims.every(isProved) ? undefined : new Refusal("wrong-name-or-pin"),
    );
  }

  #verify(today: SchoolClass, claim: Claim, visitor: Visitor): Pupil | Refusal {
    const pupil = findPupil(this.classes.pupilsOf(today.id), claim.name) ?? unlisted(claim.name);
    if (pupil instanceof Refusal) return pupil;
    const { name, removed, signedIn } = this.players.get(pupil.id);
    if (removed) return new Refusal("removed");
    const { admitting, lesson } = this.settings.current;
    // One who has come already is no newcomer, and may only have lost their PC.
    const isLetIn = admitting || this.services.store.lessons.whoCame(lesson!.id).has(pupil.id);
    if (!isLetIn) return new Refusal("admissions-closed");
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
    return commit(() => {
      const id = player();
      for (const pupil of present) {
        store.lessons.setPresent(this.settings.current.lesson!.id, pupil, true);
        // Moving to another PC is no leaving. Joining or leaving a crew is.
        const crew = this.players.crewOf(pupil);
        if (crew && crew.id !== id) this.departures.leave(crew.id, "signedOut");
        if (!crew && pupil !== id) this.departures.leave(pupil, "joinedCrew");
      }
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
