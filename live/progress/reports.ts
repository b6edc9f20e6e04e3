import type { Lesson, SchoolClass } from "../../game/classes/school_class.ts";
import { isGuestsSeat } from "../../game/one_screen.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import type { Try } from "../../game/progress/grid.ts";
import { verdictsOn } from "../../game/progress/points.ts";
import type { Lately } from "../../game/progress/pulse.ts";
import type { OwnWork, Period, Report, TermReport, Work } from "../../game/progress/work.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import {
  periodOf,
  readOwnWork,
  readReport,
  readTermReport,
  workByPlayer,
} from "../../store/record/reports.ts";
import type { Registry } from "../matches/registry.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";

/** Keeps count of what pupils do, lesson by lesson. */
export class Reports {
  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly registry: Registry,
  ) {}

  get period(): Period {
    const { lesson } = this.settings.current;
    if (lesson) return periodOf(lesson);
    return { lesson, startedAt: new Date(this.services.time.wall()).setHours(0, 0, 0, 0) };
  }

  /** Today's class list, and then the people who came as guests. */
  today(): Report {
    const { period } = this;
    const workOf = this.workToday();
    const guests = this.players.signedIn()
      .filter(({ kind, role }) => kind === "person" && role === "guest")
      .map(({ id, name }) => ({
        id,
        name,
        number: "",
        playedAs: [id],
        present: true,
        work: workOf([id]),
      }));
    // The lesson's report also has those who have moved away.
    const listed = (period.lesson ? this.ofLesson(period.lesson).rows : [])
      .filter(({ id }) => this.services.store.pupils.byId(id)?.classId === period.lesson!.classId);
    return { ...period, rows: [...listed, ...guests] };
  }

  workToday(): (playedAs: readonly PlayerId[]) => Work {
    return workByPlayer(this.services.store.work.sharesIn(this.period));
  }

  latelyToday(): Map<PlayerId, Lately> {
    return this.services.store.work.latelyIn(this.period);
  }

  ofLesson(lesson: Lesson): Report {
    return readReport(this.services.store, lesson);
  }

  ofTerm(schoolClass: SchoolClass): TermReport {
    return readTermReport(this.services.store, schoolClass);
  }

  ofPlayer(player: Player): OwnWork {
    return readOwnWork(this.services.store, player);
  }

  triesIn(period: Period): Try[] {
    return this.services.store.work.triesIn(period);
  }

  /** Today's. */
  triesAt(set: string, number: number): Try[] {
    return this.services.store.work.triesAt(this.period, set, number);
  }

  /** Counts the points in `text`, in one commit with the move. They count even if it is refused. */
  countTyped(player: PlayerId, code: string, text: string, move: () => MaybeRefusal): MaybeRefusal {
    const { commit, store } = this.services;
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    const { setup, position: before } = live.match;
    const seat = live.match.seatOf(player)!;
    if (isGuestsSeat(setup, seat)) return move();
    return commit((change) => {
      const refusal = move();
      const after = live.latest.match.position;
      const verdicts = verdictsOn({ text, seat, rules: setup.rules, refusal, before, after });
      if (verdicts.length > 0) {
        store.work.addPoints(player, this.period, verdicts);
        change.tell("progress");
      }
      // Bare, it would undo the count.
      return { refusal };
    }).refusal;
  }
}
