import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer } from "../../game/position.ts";
import { Refusal } from "../../game/refusal.ts";
import { bySeat } from "../../game/seat.ts";
import type { Room } from "../../live/room.ts";
import type { LiveMatch } from "../../live/matches/live_match.ts";
import type { Language } from "../../views/language.ts";
import { renderChat } from "../../views/match/chat.ts";
import type { PageData } from "../../views/match/page_data.ts";
import type { RequestContext } from "../http/context.ts";

const CHAT_LINES = 50;

/** Who is looking. Unlike a visit, it can be kept for as long as a socket lasts. */
export interface Viewer {
  readonly room: Room;
  readonly player: PlayerId | null;
  readonly language: Language;
  readonly origin: string;
}

export function viewerOf(request: RequestContext): Viewer {
  const { room, language, shareableOrigin: origin } = request;
  return { room, player: request.player?.id ?? null, language, origin };
}

export function pageDataOf(viewer: Viewer, table: LiveMatch): PageData {
  const { room, language } = viewer;
  const view = table.match.viewFor(table.match.seatOf(viewer.player));
  const { setup, position, seat, dock, fleets } = view;
  const players = bySeat((side) => {
    const player = position.sides[side].player;
    return player && room.players.get(player.id);
  });
  const data: PageData = {
    setup,
    position,
    seat,
    dock,
    fleets,
    language,
    players,
    connected: bySeat((side) => room.presence.whereabouts(players[side]?.id ?? 0) === "connected"),
    clock: table.clockFace(),
    canClaim: seat !== null && table.claimant === seat,
    heat: position.coaching && seat === 0 ? room.reviews.heat(view) : undefined,
  };
  return position.phase === "battle" ? data : { ...data, ...extrasOf(viewer, table) };
}

function extrasOf({ room, player, origin }: Viewer, table: LiveMatch): Partial<PageData> {
  const { setup, position } = table.match;
  const chair = player === null ? undefined : room.play.chairOf(player, table);
  const isSeated = chair !== undefined && !(chair instanceof Refusal);
  if (position.phase === "placing") {
    return { hasLastFleet: isSeated && !(room.play.lastFleet(chair) instanceof Refusal) };
  }
  if (position.phase === "waiting") {
    const reservedFor = setup.rematch ? room.players.get(setup.rematch.opponent) : null;
    const mayJoin = !isSeated && (reservedFor === null || reservedFor.id === player);
    return { invitation: { link: `${origin}/matches/${setup.code}`, reservedFor, mayJoin } };
  }
  const code = isSeated ? room.store.matches.unfinishedRematch(setup.code) : undefined;
  const joined = isSeated && room.referee.tablesOf(chair.player).some((own) => own.code === code);
  return {
    aftermath: {
      ratingChanges: room.store.results.ofMatch(setup.code).map((line) => line.ratingChange),
      rematch: code ? { code, toAccept: !joined } : null,
    },
  };
}

/** Empty for spectators, who may not read it, and against the computer, which has nothing to say. */
export function chatOf({ room, player, language }: Viewer, table: LiveMatch, typed = ""): string {
  const { match, code } = table;
  const alone = isAgainstComputer(match.position);
  if (player === null || match.seatOf(player) === null || alone) return "";
  return renderChat({
    code,
    reader: player,
    mode: room.settings.current.chat,
    messages: room.store.chat.ofMatch(code, CHAT_LINES),
    playerOf: room.players.get,
    typed,
  }, language);
}
