import { formatFleet } from "../../game/fleet.ts";
import { formatCell } from "../../game/grid.ts";
import type { LiveView } from "../../game/live_view.ts";
import { targetsOf } from "../../game/melee.ts";
import { placeOf } from "../../game/outcome.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { shotsDue } from "../../game/plays/volley.ts";
import { weaponsLeft } from "../../game/plays/weapons.ts";
import { hasLeft, scoreOf } from "../../game/position.ts";
import { type Rules, shipLengths } from "../../game/rules.ts";
import { seatsOf } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { formatWaters } from "../../game/waters.ts";
import type { Room } from "../../live/room.ts";
import type { RequestContext } from "../http/context.ts";

// These shapes are described in bots/openapi.json. Fields may be added, never changed or removed.

function rulesJson(rules: Rules): object {
  const { name, touching, extraShot, salvo = false, weapons = [] } = rules;
  return {
    name,
    ships: shipLengths(rules),
    touching,
    extraShot,
    size: rules.size,
    salvo,
    weapons,
  };
}

function playerJson(request: RequestContext, id: PlayerId): object {
  const player = request.room.players.get(id);
  return { name: request.nameOf(player), kind: player.kind };
}

export function matchJson(request: RequestContext, view: LiveView): object {
  const { setup, position, seat, fleets, players, clock } = view;
  return {
    code: setup.code,
    version: position.version,
    phase: position.phase,
    rules: rulesJson(setup.rules),
    clock: setup.clock,
    seat,
    turn: position.turn,
    volley: position.turn === null ? 0 : shotsDue(position, position.turn, setup.rules),
    targets: position.turn === null ? [] : targetsOf(position, position.turn),
    teams: position.melee?.teams ?? false,
    msLeft: clock?.msLeft ?? null,
    winner: position.outcome?.winner ?? null,
    reason: position.outcome?.reason ?? null,
    players: seatsOf(position).map((side) => {
      const { player, ready, waters } = position.sides[side];
      const fleet = fleets[side];
      const sonar = position.specials.find(({ seat, heard }) =>
        seat === side && heard !== undefined
      );
      return {
        name: players[side] ? request.nameOf(players[side]) : null,
        kind: player?.kind ?? null,
        ready,
        score: scoreOf(position, side),
        board: formatWaters(waters),
        weapons: weaponsLeft(position, side, setup.rules),
        sonar: sonar?.order.type === "weapon"
          ? {
            cell: formatCell(sonar.order.cell),
            count: sonar.heard,
            ...position.melee && { target: sonar.target },
          }
          : null,
        left: hasLeft(position, side),
        ...position.outcome && { place: placeOf(side, position.outcome) },
        ...fleet?.length && { fleet: formatFleet(fleet) },
      };
    }),
    shots: position.shots.map((shot) => ({ ...shot, cell: formatCell(shot.cell) })),
  };
}

export function listingJson(request: RequestContext, { setup, position }: MatchView): object {
  const { code, clock } = setup;
  return {
    code,
    phase: position.phase,
    rules: rulesJson(setup.rules),
    clock,
    seats: position.sides.length,
    teams: position.melee?.teams ?? false,
    creator: playerJson(request, setup.creator.id),
  };
}

export function pairingOf({ matches }: Room, { id }: Player): string | null {
  const paired = matches.unfinishedOf(id).find(({ setup }) => setup.tournament !== undefined);
  return paired?.setup.code ?? null;
}

export function tournamentJson(request: RequestContext, viewer: Player): object | undefined {
  const { room } = request;
  if (!room.tournaments.state) return undefined;
  const { tournament, entries, standings } = room.tournaments.state;
  return {
    running: !tournament.ended,
    msLeft: tournament.ended ? 0 : Math.max(0, tournament.bellAt - room.tournaments.now),
    field: tournament.field,
    rules: rulesJson(tournament.rules),
    clock: tournament.clock,
    status: entries.get(viewer.id) ?? null,
    match: pairingOf(room, viewer),
    standings: standings.map(({ player, ...figures }) => ({
      ...playerJson(request, player),
      ...figures,
    })),
  };
}
