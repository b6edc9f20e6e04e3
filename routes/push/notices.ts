import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer, isUnderWay } from "../../game/position.ts";
import { other } from "../../game/seat.ts";
import type { Room } from "../../live/room.ts";
import { nameOf } from "../../views/format.ts";
import type { Language } from "../../views/language.ts";
import { type Call, noticeRegions } from "../../views/site/notices.ts";
import type { Regions } from "../../views/template.ts";

const MOST_CALLS = 2;

/** What the page at `path` should tell its visitor, whatever it is about. */
export function noticesFor(
  room: Room,
  id: PlayerId | null,
  language: Language,
  path: string,
): Regions {
  const { announcement, paused } = room.settings.current;
  const player = id === null ? undefined : room.players.find(id);
  return noticeRegions({
    name: player?.name ?? null,
    announcement,
    paused,
    absent: player !== undefined && room.tournaments.running?.entries.get(player.id) === "absent",
    calls: player ? callsFor(room, player.id, language, path) : [],
  }, language);
}

/** The matches in which someone is kept waiting or a clock is running, newest first. */
function callsFor(room: Room, player: PlayerId, language: Language, path: string): Call[] {
  return room.referee.tablesOf(player).flatMap(({ match, code, openedBy }) => {
    const { setup, position } = match;
    const seat = match.seatOf(player)!;
    const fresh = !position.sides[seat].ready;
    const urgent = setup.clock > 0 || fresh && !isAgainstComputer(position);
    if (!isUnderWay(position) || !urgent || path.toUpperCase().includes(`/${code}`)) return [];
    const opponent = nameOf(room.players.get(position.sides[other(seat)].player!.id), language);
    return { code, opponent, fresh, unopened: fresh && !openedBy.has(seat) };
  }).reverse().slice(0, MOST_CALLS);
}
