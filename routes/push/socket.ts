import type { Buffer } from "node:buffer";
import type { PlayerId } from "../../game/player.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { CUT_OFF_MS } from "../../live/people/presence.ts";
import { repeat } from "../../live/runtime/repeat.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Site } from "../http/site.ts";
import { MAX_BACKLOG_BYTES, type Upgrade, type WebSocket } from "../server/upgrades.ts";
import type { Feed } from "./feed.ts";
import { Line } from "./line.ts";

/** Scripts cannot see pings or pongs, so each end shows the other that it lives by a frame. */
const BEAT_MS = 2000;

/** A page that echoes is soon known to be cut off. This is only for letting go of its socket. */
const ECHO_SILENCE_MS = 30_000;

const CLOSE = { unexpectedMessage: 1008, failed: 1011, reconnect: 1012, reload: 4001 } as const;

export interface Subscription {
  /** Whose presence the socket shows. */
  readonly player: PlayerId | null;
  readonly feeds: readonly Feed[];
  /** When told of any of these, the page must be loaded anew. */
  readonly revocations: readonly Topic[];
  /** The key under which the tab's actions find its line. Without one, updates have no heading. */
  readonly tab: string | undefined;
  /** Whether the other end answers each beat with an empty message, as our pages do. */
  readonly echoes: boolean;
  readonly release: Cancel;
}

/** What `static/js/order.js` reads. An update that is on no line has the number 0. */
export function heading({ stamp }: Site, number: number): string {
  return `<!--${number}@${stamp()}-->`;
}

/** Carries a line over a new socket until either end lets go. False if no socket could be had. */
export function carry(
  site: Site,
  upgrade: Upgrade | undefined,
  subscription: Subscription,
): boolean {
  // Where there are no echoes, only an unanswered ping can show a silent cut.
  const socket = upgrade?.(subscription.echoes ? ECHO_SILENCE_MS : CUT_OFF_MS);
  if (socket) serve(site, socket, subscription);
  return socket !== undefined;
}

function serve(site: Site, socket: WebSocket, subscription: Subscription): void {
  const { room } = site;
  const { player, feeds, revocations, tab, echoes, release } = subscription;
  const line = new Line(room, feeds, (number) => tab ? heading(site, number) : "", send);
  const cleanUps = [release];
  let echoesOwed = 0;
  let silentMs = 0;

  // A stalled reader never completes a close, so everything is let go here and not on "close".
  function end(code?: number): void {
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
    if (socket.readyState === socket.OPEN) socket.close(code);
  }

  function send(render: () => string): void {
    try {
      const update = render();
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) end(CLOSE.reconnect);
      else if (update) socket.send(update);
    } catch (error) {
      room.report(error);
      end(CLOSE.failed);
    }
  }

  function beat(): void {
    echoesOwed++;
    line.beat();
  }

  function showPresence(id: PlayerId): Cancel {
    room.presence.setHasChannel(id, true);
    if (echoes) return room.hub.on([`probe:${id}`], beat);
    const leave = room.presence.connect(id);
    return () => {
      room.presence.setHasChannel(id, true);
      leave(silentMs);
    };
  }

  function answerTo(key: string): Cancel {
    site.lines.set(key, line);
    return () => site.lines.get(key) === line && site.lines.delete(key);
  }

  cleanUps.push(
    room.hub.on(revocations, () => end(CLOSE.reload)),
    room.hub.on(["reconnect"], () => end(CLOSE.reconnect)),
  );
  if (player !== null) cleanUps.push(showPresence(player));
  if (tab) cleanUps.push(answerTo(tab));
  if (echoes) cleanUps.push(repeat(room, BEAT_MS, beat));
  cleanUps.push(line.watch());
  socket.on("message", (data: Buffer) => {
    if (data.length > 0 || echoesOwed-- <= 0) return end(CLOSE.unexpectedMessage);
    if (player === null || cleanUps.length === 0) return;
    room.presence.see(player);
    room.presence.setHasChannel(player, true);
  });
  socket.on("silent", () => {
    silentMs = CUT_OFF_MS;
    end();
  });
  socket.on("error", () => end()).on("close", () => end());
  line.sendAll();
}
