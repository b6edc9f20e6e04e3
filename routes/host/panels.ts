import type { Room } from "../../live/room.ts";
import { meleesRegion } from "../../views/host/melees.ts";
import type { Language } from "../../views/language.ts";
import { onWallRegion } from "../../views/progress/wall.ts";
import { questionsRegion } from "../../views/questions/sets.ts";
import type { Regions } from "../../views/template.ts";
import { setsData } from "./questions.ts";

/** The console's panels for activities other than the tournament, in the order shown. */
const PANELS: readonly ((room: Room, language: Language) => Regions)[] = [
  ({ deals, tournaments, questionSets, settings }, language) =>
    meleesRegion({
      running: deals.running,
      offered: !tournaments.running && !tournaments.inPlayoff,
      last: settings.current.lastMelees,
      leastClock: questionSets.clockOr(0),
    }, language),
  (room, language) =>
    questionsRegion({
      ...setsData(room),
      hasAsked: room.settings.current.questions !== null,
      onWall: room.answers.onWall !== undefined,
    }, language),
  ({ wallPosition }, language) => onWallRegion(wallPosition.chosen, language),
];

export function panelsOf(room: Room, language: Language): Regions {
  return Object.assign({}, ...PANELS.map((panel) => panel(room, language)));
}
