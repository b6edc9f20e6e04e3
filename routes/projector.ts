import { Hono } from "hono";
import type { Player, PlayerId } from "../game/player.ts";
import { choicesIn } from "../game/progress/grid.ts";
import type { Room } from "../live/room.ts";
import type { Topic } from "../live/runtime/hub.ts";
import type { Language } from "../views/language.ts";
import { answersScene } from "../views/progress/wall.ts";
import { questionScene } from "../views/questions/answers.ts";
import { tellApart } from "../views/short_names.ts";
import type { Regions } from "../views/template.ts";
import {
  type ProjectorData,
  projectorPage,
  projectorRegions,
  type Scene,
} from "../views/wall/projector.ts";
import type { Env, RequestContext } from "./http/context.ts";
import { anyone, type Reply } from "./http/handlers.ts";
import { show } from "./http/respond.ts";
import type { Site } from "./http/site.ts";
import { channel } from "./push/channel.ts";
import { regionFeed } from "./push/feed.ts";

const MOST_RATED = 100;

/** Activities that have the wall to themselves. The first that gives a scene is shown. */
const SCENES: readonly ((
  room: Room,
  language: Language,
  playerOf: ProjectorData["playerOf"],
) => Scene | undefined)[] = [
  practiceAnswers,
  ({ answers: { onWall } }, language) => onWall && questionScene(onWall, language),
];

export const projectorRoutes = new Hono<Env>()
  .get("/projector", anyone(showProjector))
  .get("/projector/socket", anyone(followProjector));

function practiceAnswers({ wallPosition, reports }: Room, language: Language): Scene | undefined {
  const { chosen, exercise } = wallPosition;
  if (!chosen || !exercise) return undefined;
  const choices = choicesIn(reports.triesAt(chosen.set, chosen.number));
  return answersScene({ exercise, choices, revealed: chosen.revealed }, language);
}

/** Whether this is the host's own wall. It becomes one when the host opens it, and stays one. */
function isHostsWall(request: RequestContext): boolean {
  if (request.wallSignIn) return true;
  if (!request.isHost) return false;
  // The answer to a socket sets no cookie.
  if (!request.header("upgrade")) {
    request.giveCredential("wall", request.room.hostKey.signIn("wall"));
  }
  return true;
}

/** But for the lesson's code, it is the same whoever is signed in at the projector's PC. */
function dataOf(
  { room, joinAddress, lan }: Site,
  origin: string,
  showsCode: boolean,
  language: Language,
): ProjectorData {
  const { tournaments: { state, now }, wall, players } = room;
  const arrived = wall.arrivals();
  const gathering = arrived !== null && !state && room.deals.running === null;
  const rated = state || gathering ? [] : players.ranked("person", MOST_RATED);
  const entrants = [...state?.entries.keys() ?? []].map(players.get);
  const shortened = tellApart([...players.signedIn(), ...rated, ...entrants]);
  const playerOf = (id: PlayerId): Player => shortened(players.get(id));
  return {
    state,
    now,
    playerOf,
    address: joinAddress() ?? origin,
    lastingAddress: lan.state.lastingAddress,
    lessonCode: showsCode ? room.lessonCode.current : null,
    connected: room.presence.connected().length,
    scene: SCENES.values().map((scene) => scene(room, language, playerOf)).find(Boolean),
    dealt: room.deals.running === null ? null : room.deals.standings(),
    arrived: arrived?.map(shortened) ?? null,
    namesAll: room.settings.current.wallNamesAll,
    featured: gathering ? undefined : wall.featured(),
    headlines: room.ticker.headlines,
    awards: state ? room.awards.of(state) : [],
    rated: rated.map(shortened),
  };
}

function showProjector(request: RequestContext): Response {
  const data = dataOf(request.site, request.origin.origin, isHostsWall(request), request.language);
  return show(request, projectorPage(data, request.language));
}

function followProjector(request: RequestContext): Reply {
  const { site, language, room, origin: { origin } } = request;
  const topics = (): Topic[] => ["second", `match:${room.wall.shownCode}`];
  const showsCode = isHostsWall(request);
  const render = (): Regions =>
    projectorRegions(dataOf(site, origin, showsCode, language), language);
  return channel(request, "/projector", regionFeed(room, topics, render, 0));
}
