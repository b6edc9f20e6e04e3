import { type Merge, type Roll, stayers } from "../../game/classes/merge.ts";
import { crewName, shownNames } from "../../game/classes/names.ts";
import {
  type FormerPupil,
  type Listing,
  MAX_LISTED_NAME_LENGTH,
  MAX_PUPILS,
  type Pupil,
  type SchoolClass,
} from "../../game/classes/school_class.ts";
import type { ClassId, PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { nameKey, parseName } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";
import type { Departures } from "./departures.ts";
import type { Players } from "./players.ts";

const PIN_DIGITS = 4;

/** The classes and their lists, as the host keeps them. */
export class Classes {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly departures: Departures,
    private readonly tournaments: Tournaments,
  ) {}

  /** As a timetable would order them: 7B before 10A. */
  all(): SchoolClass[] {
    return this.services.store.classes.all()
      .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  find(id: ClassId): SchoolClass | Refusal {
    return this.services.store.classes.byId(id) ?? new Refusal("no-such-class");
  }

  get today(): SchoolClass | undefined {
    const { classId } = this.settings;
    return classId === null ? undefined : this.services.store.classes.byId(classId);
  }

  /** In the list's order. */
  pupilsOf(id: ClassId): Pupil[] {
    return this.services.store.pupils.ofClass(id);
  }

  pupil(id: PlayerId): Pupil | Refusal {
    return this.services.store.pupils.byId(id) ?? new Refusal("no-such-player");
  }

  /** Those who were taken off the list, and can be put back. */
  takenOff(id: ClassId): FormerPupil[] {
    return this.services.store.enrolments.formerPupils(id).filter(({ why }) => why === "takenOff");
  }

  /** Someone who is on no list any more, as their last class had them. */
  formerPupil(id: PlayerId): FormerPupil | undefined {
    const classId = this.players.find(id)?.classId;
    if (!classId) return undefined;
    return this.services.store.enrolments.formerPupils(classId).find((pupil) => pupil.id === id);
  }

  /** Everyone whom a pasted list could mean. Those who left are given as they are now. */
  rollOf(id: ClassId): Roll {
    const former = this.services.store.enrolments.formerPupils(id).flatMap((left) =>
      this.services.store.pupils.byId(left.id) ?? this.formerPupil(left.id) ?? []
    );
    const elsewhere = former.filter(({ classId }) => classId !== id);
    return { listed: this.pupilsOf(id), former, elsewhere };
  }

  create(typedName: string, merge: Merge): ClassId | Refusal {
    const name = this.#freeName(typedName);
    if (name instanceof Refusal) return name;
    return this.services.commit(() => {
      const id = this.services.store.classes.add(name);
      return this.merge(id, merge, new Set()) ?? id;
    });
  }

  update(changed: SchoolClass): MaybeRefusal {
    const name = this.#freeName(changed.name, changed.id);
    if (name instanceof Refusal) return name;
    this.services.commit((change) => {
      this.services.store.classes.update({ ...changed, name });
      change.tell("classes");
    });
  }

  /** Of the pupils who are no longer listed, only those in `leaving` are taken off. */
  merge(classId: ClassId, merge: Merge, leaving: ReadonlySet<PlayerId>): MaybeRefusal {
    return this.services.commit(() => {
      const before = this.pupilsOf(classId);
      for (const pupil of merge.unlisted) if (leaving.has(pupil.id)) this.#leave(pupil);
      const pasted: Pupil[] = [];
      for (const { listing, pupil } of merge.links) {
        if (pupil) {
          if (!before.some(({ id }) => id === pupil.id)) this.#bringBack(pupil, classId);
          this.#forgetName(pupil, listing.name);
          pasted.push({ ...listing, id: pupil.id, classId, pin: pupil.pin });
        } else {
          const id = this.#playerFor(listing, classId, pasted);
          this.#enrol(id, classId);
          pasted.push({ ...listing, id, classId, pin: this.#newPin() });
        }
      }
      const pupils = [...pasted, ...stayers(merge, leaving)];
      const placeOf = ({ id }: Pupil): number =>
        before.findIndex((old) => old.id === id) + 1 || MAX_PUPILS + 1;
      if (!merge.isWhole) pupils.sort((a, b) => placeOf(a) - placeOf(b));
      const left = new Set(merge.links.map(({ pupil }) => pupil?.classId ?? classId));
      left.delete(classId);
      return this.#saveList(classId, pupils) ??
        [...left].map((id) => this.#saveList(id, this.pupilsOf(id))).find(Boolean);
    });
  }

  /** `place` counts from 1; without one the pupil stays where they are. */
  edit(pupil: Pupil, { name, number }: Listing, place?: number): MaybeRefusal {
    const pupils = this.pupilsOf(pupil.classId);
    const at = pupils.findIndex(({ id }) => id === pupil.id);
    const list = pupils.toSpliced(at, 1)
      .toSpliced(place ? place - 1 : at, 0, { ...pupil, name, number });
    return this.services.commit(() => {
      this.#forgetName(pupil, name);
      return this.#saveList(pupil.classId, list);
    });
  }

  resetPin(pupil: Pupil): MaybeRefusal {
    let pin;
    do pin = this.#newPin(); while (pin === pupil.pin);
    return this.services.commit(() => {
      // Whoever is signed in may have got there by the old one.
      this.departures.leave(pupil.id, "freed");
      return this.edit({ ...pupil, pin }, pupil);
    });
  }

  /** The pupil takes their rating and their bot along. What they did stays with the old class. */
  move(pupil: Pupil, classId: ClassId): MaybeRefusal {
    if (classId === pupil.classId) return undefined;
    return this.services.commit(() => {
      this.#transfer(pupil, classId);
      return this.#saveList(classId, [...this.pupilsOf(classId), { ...pupil, classId }]) ??
        this.#saveList(pupil.classId, this.pupilsOf(pupil.classId));
    });
  }

  takeOff(pupil: Pupil): MaybeRefusal {
    return this.services.commit(() => {
      this.#leave(pupil);
      return this.#saveList(pupil.classId, this.pupilsOf(pupil.classId));
    });
  }

  /** Undoes `takeOff`: the pupil has their place in the list, their PIN and their record again. */
  putBack(pupil: FormerPupil): MaybeRefusal {
    const { classId, place } = pupil;
    return this.services.commit(() => {
      this.#readmit(pupil);
      return this.#saveList(classId, this.pupilsOf(classId).toSpliced(place, 0, pupil));
    });
  }

  #transfer(pupil: Pupil, classId: ClassId): void {
    const { store } = this.services;
    this.departures.leave(pupil.id, "moved");
    store.enrolments.end(pupil, "moved");
    this.#enrol(pupil.id, classId);
    const bot = store.bots.ownedBy(pupil.id);
    if (bot !== undefined) store.results.setClass(bot, classId);
  }

  #leave(pupil: Pupil): void {
    const { store } = this.services;
    this.departures.leave(pupil.id, "takenOff");
    store.enrolments.end(pupil, "takenOff");
    store.pupils.makeGuest(pupil.id);
    this.#setRemoved(pupil.id, true);
  }

  #readmit({ id, classId }: Pupil): void {
    const { bots, pupils } = this.services.store;
    this.#enrol(id, classId);
    this.#setRemoved(id, false);
    for (const each of [id, bots.ownedBy(id) ?? [], pupils.crewsWith(id)].flat()) {
      this.tournaments.readmit({ id: each, classId });
    }
  }

  /** The pupil may have been taken off, or moved, or moved and then taken off. */
  #bringBack(pupil: Pupil, classId: ClassId): void {
    const { pupils } = this.services.store;
    if (!pupils.byId(pupil.id)) {
      this.#readmit(pupil);
      pupils.save(pupil, MAX_PUPILS);
    }
    if (pupil.classId !== classId) this.#transfer(pupil, classId);
  }

  #forgetName(pupil: Pupil, newName: string): void {
    if (newName !== pupil.name) this.services.store.scrubs.ofName(pupil.id);
    this.services.store.enrolments.rename(pupil.id, newName);
  }

  /** A class may keep its name, even one that stored data has twice. */
  #freeName(typed: string, forClass?: ClassId): string | Refusal {
    const name = parseName(typed, MAX_LISTED_NAME_LENGTH);
    if (name instanceof Refusal) return name;
    const holders = this.all().filter((each) => nameKey(each.name) === nameKey(name));
    const isFree = holders.length === 0 || holders.some(({ id }) => id === forClass);
    return isFree ? name : new Refusal("class-name-taken", holders[0]!.name);
  }

  #setRemoved(pupil: PlayerId, removed: boolean): void {
    const bot = this.services.store.bots.ownedBy(pupil) ?? [];
    for (const id of [pupil, bot].flat()) this.players.setRemoved(id, removed);
  }

  #enrol(id: PlayerId, classId: ClassId): void {
    const { players, enrolments, record, results } = this.services.store;
    enrolments.begin(id, classId, players.byId(id)!.rating, record.career(id, classId).rating);
    results.setClass(id, classId);
  }

  /** A new pupil who has come as a guest keeps what they have played. */
  #playerFor({ name }: Listing, classId: ClassId, listed: readonly Pupil[]): PlayerId {
    const { store } = this.services;
    const guest = this.players.byName(name);
    const fits = guest?.kind === "person" && guest.role === "guest" && guest.classId === classId &&
      listed.every(({ id }) => id !== guest.id);
    if (!fits) return store.players.add("person", name, classId);
    store.lessons.setPresent(this.settings.current.lesson!.id, guest.id, true);
    return guest.id;
  }

  /** One pupil's name can change what namesakes and crews are called, so all are named afresh. */
  #saveList(classId: ClassId, pupils: readonly Pupil[]): MaybeRefusal {
    if (pupils.length > MAX_PUPILS) return new Refusal("too-many-pupils", String(MAX_PUPILS));
    const { commit, store } = this.services;
    return commit((change) => {
      pupils.forEach((pupil, place) => store.pupils.save(pupil, place));
      this.players.allChanged();
      change.tell("classes");
      const names = shownNames(pupils);
      const crews = store.pupils.crewsOfClass(classId).map((crew) =>
        [crew, crewName(store.pupils.membersOf(crew), names)] as const
      );
      return this.#rename(new Map([...names, ...crews]));
    });
  }

  /** Every old name is let go before any new one is taken, since two may swap. */
  #rename(names: ReadonlyMap<PlayerId, string>): MaybeRefusal {
    const changed = [...names.keys()].map((id) => this.services.store.players.byId(id)!)
      .filter(({ id, name }) => name !== names.get(id));
    for (const { id } of changed) this.players.setName(id, names.get(id)!, null);
    return changed.filter(({ signedIn }) => signedIn)
      .map(({ id }) => this.players.holdName(id, names.get(id)!)).find(Boolean);
  }

  #newPin(): string {
    return String(Math.floor(this.services.random() * 10 ** PIN_DIGITS)).padStart(PIN_DIGITS, "0");
  }
}
