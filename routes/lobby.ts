import { Hono } from "hono";
import { parseCode } from "../game/code.ts";
import type { Player, PlayerId } from "../game/player.ts";
import { playersOf } from "../game/position.ts";
import { Refusal } from "../game/refusal.ts";
import type { MatchView } from "../game/view.ts";
import type { Room } from "../live/room.ts";
import type { Table } from "../live/table.ts";
import { lobbyPage, lobbyRegions, type LobbyScene } from "../views/site/lobby.ts";
import { channel } from "./kit/channel.ts";
import { regionFeed } from "./kit/feed.ts";
import { readNewMatch } from "./kit/fields.ts";
import { atTable, named, namedPage } from "./kit/handlers.ts";
import { redirect, show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

/** Nearly everything that happens in the room changes the lobby. */
const GATHER_MS = 500;

export const lobbyRoutes = new Hono<Env>()
  .get("/", namedPage(showLobby))
  .get("/lobby/socket", named(follow))
  .post("/lobby/quick", named((visit, player) => enter(visit, visit.room.lobby.quick(player))))
  .post("/lobby/join", named(joinByCode))
  .post("/matches", named(create))
  .post("/matches/:code/join", named(atTable(join)))
  .post("/matches/:code/rematch", named(atTable(rematch)));

function scene(room: Room, id: PlayerId): LobbyScene {
  const me = room.roster.get(id);
  const notMine = ({ position }: MatchView): boolean =>
    playersOf(position).every((player) => player.id !== id);
  return {
    me,
    connected: room.presence.connected().length,
    mine: room.lobby.matchesOf(me).reverse(),
    offers: room.lobby.offers(me).filter(notMine),
    live: room.lobby.attended().filter(notMine),
    tournament: room.arena.state?.tournament ?? null,
    mayEnter: room.arena.mayEnter(me),
    playerOf: room.roster.get,
  };
}

function showLobby(visit: Visit, { id }: Player): Response {
  return show(visit, lobbyPage(scene(visit.room, id), visit.language));
}

function follow(visit: Visit, { id }: Player): Response | Refusal {
  const { room, language } = visit;
  const feed = regionFeed(
    ["lobby", "tournament"],
    () => lobbyRegions(scene(room, id), language),
    GATHER_MS,
  );
  return channel(visit, "/", feed);
}

function create(visit: Visit, player: Player): Response | Refusal {
  const wanted = readNewMatch(visit);
  if (wanted instanceof Refusal) return wanted;
  return enter(visit, visit.room.lobby.create(player, wanted.opponent, wanted.terms));
}

function join(visit: Visit, table: Table, player: Player): Response | Refusal {
  return enter(visit, visit.room.lobby.join(player, table));
}

function rematch(visit: Visit, table: Table, player: Player): Response | Refusal {
  return enter(visit, visit.room.lobby.rematch(player, table));
}

/** Takes the whole link as readily as its code. */
function joinByCode(visit: Visit, player: Player): Response | Refusal {
  const code = parseCode(visit.field("code").replace(/^.*\/matches\//, ""));
  return enter(visit, visit.room.lobby.joinByCode(player, code));
}

function enter(visit: Visit, table: Table | Refusal): Response | Refusal {
  return table instanceof Refusal ? table : redirect(visit, `/matches/${table.code}`);
}
