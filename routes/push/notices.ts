import type { LiveView } from "../../game/live_view.ts";
import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer, isLastChance, isUnderWay } from "../../game/position.ts";
import { other } from "../../game/seat.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { describeTerms, nameAt } from "../../views/format.ts";
import { type Call, noticeRegions, type Notices, withLinks } from "../../views/site/notices.ts";
import type { Regions } from "../../views/template.ts";
import { TEXTS } from "../../views/texts.ts";
import type { Viewer } from "../http/context.ts";
import { type Feed, regionFeed } from "./feed.ts";
import { sendingFor } from "./following.ts";

const MOST_CALLS = 2;

/** A match's own page needs no call to it. */
const matchAt = (path: string): string | undefined => /^\/matches\/(\w+)(\?|$)/.exec(path)?.[1];

export function noticeFeed(viewer: Viewer, path: string): Feed {
  const { room, player } = viewer;
  const topics = (): Topic[] =>
    player === null ? ["settings"] : [
      "settings",
      "playoff",
      ...room.lobby.isSeeking(player) ? ["lobby" as const] : [],
      ...invitationOf(viewer, path) ? ["tournament" as const] : [],
      ...room.matches.topicsOf(player, matchAt(path)),
    ];
  return regionFeed(room, topics, () => noticesFor(viewer, path));
}

/** What the page at `path` should tell its visitor, whatever it is about. */
export function noticesFor(viewer: Viewer, path: string): Regions {
  const { room, language } = viewer;
  const { announcement, paused } = room.settings.current;
  const player = viewer.player === null ? undefined : room.players.find(viewer.player);
  return noticeRegions({
    player,
    announcement: viewer.isInRoom && announcement ? withLinks(announcement, hostsOf(viewer)) : [],
    paused,
    cover: coverOf(viewer, path),
    sending: sendingFor(viewer, path),
    invited: invitationOf(viewer, path),
    absent: player !== undefined && room.tournaments.running?.entries.get(player.id) === "absent",
    playoff: player !== undefined && mayWatch(viewer, player.id, path),
    calls: player ? callsFor(viewer, player.id, matchAt(path)) : [],
  }, language);
}

function coverOf({ room, player, isHost, isWall }: Viewer, path: string): Notices["cover"] {
  // A projector's PC has no name, unless the host has opened the page there.
  const isProjector = path.startsWith("/projector") && (player === null || isWall);
  if (room.settings.frozen && !isHost && !isProjector && !path.startsWith("/host")) return "frozen";
  return path.startsWith("/arcade") && !room.settings.current.arcadeOpen ? "arcadeShut" : null;
}

/** Every name of this server, as the host may have read it somewhere or copied it. */
function hostsOf({ site, host }: Viewer): string[] {
  const addresses = [site.joinAddress(), site.lan.state.lastingAddress];
  const port = /:\d+$/.exec(host)?.[0] ?? "";
  const known = addresses.flatMap((address) => URL.parse(address ?? "")?.host ?? []);
  return [host, ...known, `localhost${port}`, `127.0.0.1${port}`];
}

/** Whether to tell of a tournament that the player is not in. The lobby has its own panel. */
function invitationOf({ room, player }: Viewer, path: string): Notices["invited"] {
  const { running } = room.tournaments;
  if (!running || player === null || running.entries.has(player)) return null;
  if (running.tournament.field === "bots" || /^\/($|\?|host|tournament|projector)/.test(path)) {
    return null;
  }
  // Joining leaves the page, which an opponent who is waiting for a shot would not like.
  const here = room.matches.unfinishedOf(player).find(({ setup }) => setup.code === matchAt(path));
  const isAwaited = here && isUnderWay(here.position) && !isAgainstComputer(here.position);
  return isAwaited ? "afterMatch" : "now";
}

/** Whether to offer a play-off match to someone who has none to play, and is not watching one. */
function mayWatch({ room }: Viewer, player: PlayerId, path: string): boolean {
  const codes = room.playoffs.underWay();
  if (codes.length === 0 || /^\/(host|tournament)/.test(path)) return false;
  const here = matchAt(path);
  const isBusy = ({ setup }: LiveView): boolean =>
    setup.code === here || codes.includes(setup.code);
  return !codes.includes(here ?? "") && !room.matches.unfinishedOf(player).some(isBusy);
}

/** The matches that want the player, those with a clock running first, and then the newest. */
function callsFor({ room, language }: Viewer, player: PlayerId, here: string | undefined): Call[] {
  const quick = room.lobby.otherQuickOffer(room.players.get(player));
  const views = [
    ...quick ? [room.matches.view(player, quick.setup.code) as LiveView] : [],
    ...room.matches.invitationsTo(player),
    ...room.matches.unfinishedOf(player),
  ];
  return views
    .filter(({ setup }) =>
      setup.code !== here && (here === undefined || setup.rematch?.of !== here)
    )
    .sort((a, b) => Number(a.clock !== null) - Number(b.clock !== null))
    .flatMap((view) => {
      const reason = reasonToCall(view);
      if (!reason) return [];
      const opponent = view.setup.melee && view.seat !== null
        ? TEXTS[language].melee.rivals({ count: view.position.sides.length - 1 })
        : nameAt({ ...view, language }, other(view.seat ?? 1));
      const unopened = reason === "ready" && !view.opened;
      const isNews = reason === "challenge" || reason === "melee" || reason === "quick";
      const terms = isNews ? describeTerms(view.setup, language) : "";
      return { code: view.setup.code, opponent, terms, reason, unopened };
    })
    .reverse().slice(0, MOST_CALLS);
}

function reasonToCall(
  { setup, position, seat, asideUnopened }: LiveView,
): Call["reason"] | undefined {
  if (asideUnopened) return undefined;
  if (seat === null && setup.melee && !setup.rematch) return "melee";
  if (seat === null) return setup.rematch ? "rematch" : setup.quick ? "quick" : "challenge";
  const nobodyWaits = setup.clock === 0 && (setup.oneScreen || isAgainstComputer(position));
  if (!isUnderWay(position) || nobodyWaits) return undefined;
  if (!position.sides[seat].ready) return "ready";
  if (position.turn === seat) return isLastChance(position, seat) ? "lastChance" : "turn";
  return setup.clock > 0 ? "running" : undefined;
}
