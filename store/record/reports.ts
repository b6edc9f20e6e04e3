// Lays the work of lessons out by pupil. A crew's work counts for each of its members.
import { covers, type Lesson, type SchoolClass } from "../../game/classes/school_class.ts";
import type { ClassId, Player, PlayerId } from "../../game/player.ts";
import {
  belongsInReport,
  type OwnWork,
  type Period,
  type Report,
  type ReportRow,
  sumOf,
  type TermReport,
  type Work,
} from "../../game/progress/work.ts";
import type { Store } from "../store.ts";
import type { Share } from "./work.ts";

export function readReport(store: Store, lesson: Lesson): Report {
  const period = periodOf(lesson);
  return {
    ...period,
    rows: rowsOfClass(store, lesson.classId)(lesson, store.work.sharesIn(period)),
  };
}

export function readTermReport(store: Store, schoolClass: SchoolClass): TermReport {
  const rowsIn = rowsOfClass(store, schoolClass.id);
  const shares = Map.groupBy(store.work.sharesOfClass(schoolClass.id), ({ lesson }) => lesson);
  const lessons = store.lessons.held(schoolClass.id).map((lesson) => ({
    ...periodOf(lesson),
    rows: rowsIn(lesson, shares.get(lesson.id) ?? []),
  }));
  return { schoolClass, lessons };
}

/** The lessons of the player's present class in which they did something. */
export function readOwnWork(store: Store, { id, classId }: Player): OwnWork {
  if (classId === null) return [];
  const shares = Map.groupBy(
    [id, ...store.pupils.crewsWith(id)].flatMap((each) => store.work.sharesOf(each, classId)),
    ({ lesson }) => lesson,
  );
  return store.lessons.held(classId).filter((lesson) => shares.has(lesson.id))
    .map((lesson) => ({ startedAt: lesson.startedAt, work: sumOf(shares.get(lesson.id)!) }));
}

export function periodOf(lesson: Lesson): Period & { lesson: Lesson } {
  return { lesson, startedAt: lesson.startedAt };
}

export function workByPlayer(shares: readonly Share[]): (playedAs: readonly PlayerId[]) => Work {
  const byPlayer = Map.groupBy(shares, ({ player }) => player);
  return (playedAs) => sumOf(playedAs.flatMap((player) => byPlayer.get(player) ?? []));
}

/** Those on the list, and then those who were in the class for the lesson and have moved away. */
function rowsOfClass(
  store: Store,
  classId: ClassId,
): (lesson: Lesson, shares: readonly Share[]) => ReportRow[] {
  const stays = Map.groupBy(store.enrolments.ofClass(classId), ({ player }) => player);
  const listed = store.pupils.ofClass(classId);
  const moved = store.enrolments.formerPupils(classId).filter(({ why }) => why === "moved");
  const pupils = [...listed, ...moved].map(({ id, name, number }) => ({
    id,
    name,
    number,
    playedAs: [id, ...store.pupils.crewsWith(id)],
  }));
  return (lesson, shares) => {
    const [came, workOf] = [store.lessons.whoCame(lesson.id), workByPlayer(shares)];
    return pupils.map((pupil) => ({
      ...pupil,
      present: came.has(pupil.id) ||
        (stays.get(pupil.id)!.some((stay) => covers(stay, lesson)) ? false : null),
      work: workOf(pupil.playedAs),
    })).filter((row, at) => at < listed.length || belongsInReport(row));
  };
}
