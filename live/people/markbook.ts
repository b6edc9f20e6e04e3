import { type Markbook, markbookRow } from "../../game/classes/markbook.ts";
import type { SchoolClass } from "../../game/classes/school_class.ts";
import type { Store } from "../../store/store.ts";
import type { Tournaments } from "../tournaments/tournaments.ts";

/** Counted afresh from the results, and only from this class's. */
export function readMarkbook(store: Store, all: Tournaments, schoolClass: SchoolClass): Markbook {
  const lessons = store.classes.lessons(schoolClass.id);
  const tournaments = all.ofClass(schoolClass.id).map(({ id }) => all.byId(id)!)
    .filter(({ entries }) => entries.size > 0);
  const rows = store.pupils.ofClass(schoolClass.id).map((pupil) => {
    const crews = store.pupils.crewsWith(pupil.id);
    return markbookRow(
      {
        ...pupil,
        rating: store.players.byId(pupil.id)!.rating,
        career: store.results.record(pupil.id),
        lessons: store.classes.lessonsAttended(pupil.id),
        crews,
        attempts: [pupil.id, ...crews].flatMap((id) => store.attempts.ofPlayer(id)),
      },
      lessons,
      tournaments,
    );
  });
  return { schoolClass, lessons, tournaments, rows };
}
