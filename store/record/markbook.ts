import type { Markbook, MarkbookRow } from "../../game/classes/markbook.ts";
import { covers, type Pupil, type SchoolClass } from "../../game/classes/school_class.ts";
import { progressOf } from "../../game/practice/progress.ts";
import { playoffPlaces } from "../../game/tournaments/podium.ts";
import type { Store } from "../store.ts";
import { sittingOf } from "./answers.ts";

/** Lays a class's record out by pupil: those on the list, and then those who have moved away. */
export function readMarkbook(store: Store, schoolClass: SchoolClass): Markbook {
  const { id: classId } = schoolClass;
  const lessons = store.lessons.held(classId);
  const came = lessons.map(({ id }) => store.lessons.whoCame(id));
  const stays = Map.groupBy(store.enrolments.ofClass(classId), ({ player }) => player);
  const held = store.tournaments.ofClass(classId).flatMap((tournament) => {
    const entries = store.tournaments.entries(tournament.id);
    if (entries.size === 0) return [];
    const places = playoffPlaces({ entries, ties: store.record.tiesOf(tournament) });
    return { tournament, entries, places, points: store.record.pointsIn(tournament.id) };
  });

  const deals = store.tournaments.dealsOf(classId);
  const dealt = deals.map(({ id }) => store.record.scoresIn(id));

  const quizzes = lessons
    .map((lesson) => ({ lesson, scores: store.answers.scores(sittingOf(lesson)) }))
    .filter(({ scores }) => scores.size > 0);

  function rowOf({ id, name, number }: Pupil, moved: boolean): MarkbookRow {
    const playedAs = [id, ...store.pupils.crewsWith(id)];
    const career = store.record.career(id, classId);
    const present = lessons.map((lesson, at) =>
      came[at]!.has(id) || (stays.get(id)!.some((stay) => covers(stay, lesson)) ? false : null)
    );
    return {
      ...career,
      id,
      name,
      number,
      moved,
      present,
      attended: present.filter(Boolean).length,
      matches: career.wins + career.draws + career.losses,
      accuracy: career.shots > 0 ? career.hits / career.shots : null,
      practice: progressOf(playedAs.flatMap((each) => store.attempts.ofPlayer(each, classId))),
      points: held.map(({ entries, points }) =>
        playedAs.some((each) => entries.has(each))
          ? playedAs.reduce((sum, each) => sum + (points.get(each) ?? 0), 0)
          : null
      ),
      answers: quizzes.map(({ scores }) => scores.get(id) ?? null),
      meleeScores: dealt.map((scores) =>
        scores.get(playedAs.find((each) => scores.has(each)) ?? 0) ?? null
      ),
      places: held.map(({ places }) =>
        playedAs.map((each) => places.get(each)).find(Boolean) ?? null
      ),
    };
  }

  const moved = store.enrolments.formerPupils(classId).filter(({ why }) => why === "moved")
    .map((pupil) => rowOf(pupil, true))
    .filter(hasFigures);
  const listed = store.pupils.ofClass(classId)
    .map((pupil, at) => rowOf({ ...pupil, number: pupil.number || String(at + 1) }, false));
  const rows = [...listed, ...moved];
  return {
    schoolClass,
    lessons,
    tournaments: held.map(({ tournament }) => tournament),
    deals,
    quizzes: quizzes.map(({ lesson }) => lesson),
    rows,
  };
}

/** A move that was undone at once leaves no row behind. */
function hasFigures(row: MarkbookRow): boolean {
  const cells = [...row.present, ...row.points, ...row.meleeScores, ...row.answers];
  return row.matches > 0 || row.practice.tried > 0 || cells.some((cell) => cell !== null);
}
