import type { PlayerId } from "../game/player.ts";
import { isAgainstComputer } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import { bySeat } from "../game/seat.ts";
import type { Room } from "../live/room.ts";
import type { Table } from "../live/table.ts";
import type { Language } from "../views/language.ts";
import { renderChat } from "../views/match/chat.ts";
import type { MatchScene } from "../views/match/scene.ts";
import type { Visit } from "./kit/visit.ts";

const CHAT_LINES = 50;

/** Who is looking. Unlike a visit, it can be kept for as long as a socket lasts. */
export interface Onlooker {
  readonly room: Room;
  readonly player: PlayerId | null;
  readonly language: Language;
  readonly origin: string;
}

export function onlookerOf(visit: Visit): Onlooker {
  const { room, language, shareableOrigin: origin } = visit;
  return { room, player: visit.player?.id ?? null, language, origin };
}

export function sceneOf(onlooker: Onlooker, table: Table): MatchScene {
  const { room, language } = onlooker;
  const view = table.match.viewFor(table.match.seatOf(onlooker.player));
  const { setup, position, seat, dock, fleets } = view;
  const players = bySeat((side) => {
    const player = position.sides[side].player;
    return player && room.roster.get(player.id);
  });
  const scene: MatchScene = {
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
  return position.phase === "battle" ? scene : { ...scene, ...extrasOf(onlooker, table) };
}

function extrasOf({ room, player, origin }: Onlooker, table: Table): Partial<MatchScene> {
  const { setup, position } = table.match;
  const chair = player === null ? undefined : room.play.chairOf(player, table);
  const isSeated = chair !== undefined && !(chair instanceof Refusal);
  if (position.phase === "placing") {
    return { hasLastFleet: isSeated && !(room.play.lastFleet(chair) instanceof Refusal) };
  }
  if (position.phase === "waiting") {
    const reservedFor = setup.rematch ? room.roster.get(setup.rematch.opponent) : null;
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
export function chatOf({ room, player, language }: Onlooker, table: Table, typed = ""): string {
  const { match, code } = table;
  const alone = isAgainstComputer(match.position);
  if (player === null || match.seatOf(player) === null || alone) return "";
  return renderChat({
    code,
    reader: player,
    mode: room.settings.current.chat,
    messages: room.store.chat.ofMatch(code, CHAT_LINES),
    playerOf: room.roster.get,
    typed,
  }, language);
}
