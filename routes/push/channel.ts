import type { PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { repeat } from "../../live/runtime/repeat.ts";
import type { Room } from "../../live/room.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Language } from "../../views/language.ts";
import { type Feed, regionFeed } from "./feed.ts";
import { noticesFor } from "./notices.ts";
import { html } from "../http/respond.ts";
import type { RequestContext } from "../http/context.ts";

/** Scripts cannot see pings, so a quiet socket carries an empty frame to show that it lives. */
const KEEP_ALIVE_MS = 15_000;

/** Beyond the megabytes that the system buffers unseen, and above any burst of whole boards. */
const MAX_BACKLOG_BYTES = 256 * 1024;

const CLOSE = { unexpectedMessage: 1008, failed: 1011, reconnect: 1012, reload: 4001 } as const;

/**
 * Serves a page's feeds and its notices. A socket gets everything and then each change. A plain
 * request gets everything once, which is how a page polls where sockets are blocked.
 */
export function channel(
  request: RequestContext,
  path: string,
  ...pageFeeds: Feed[]
): Response | Refusal {
  const { room } = request;
  const player = request.player?.id ?? null;
  const feeds = [...pageFeeds, noticeFeed(room, player, request.language, path)];
  if (request.header("upgrade").toLowerCase() !== "websocket") {
    return html(request, everything(feeds));
  }

  const revocations: Topic[] = player === null ? [] : [`revoked:${player}`];
  if (path === "/host") revocations.push("revoked:host");
  const release = room.limits.holdSocket(player ?? request.address);
  if (release instanceof Refusal) return release;
  try {
    const { socket, response } = Deno.upgradeWebSocket(request.hono.req.raw);
    carry(room, socket, { player, feeds, revocations, release });
    return response;
  } catch {
    release();
    return new Refusal("bad-body");
  }
}

function noticeFeed(room: Room, player: PlayerId | null, language: Language, path: string): Feed {
  const topics: Topic[] = player === null ? ["settings"] : ["settings", `player:${player}`];
  return regionFeed(topics, () => noticesFor(room, player, language, path));
}

function everything(feeds: readonly Feed[]): string {
  return feeds.map((feed) => feed.next()).join("");
}

interface Line {
  readonly player: PlayerId | null;
  readonly feeds: readonly Feed[];
  readonly revocations: readonly Topic[];
  readonly release: Cancel;
}

function carry(room: Room, socket: WebSocket, { player, feeds, revocations, release }: Line): void {
  const cleanUps = [release];

  // A stalled reader never completes a close, so everything is let go here and not in `onclose`.
  function end(code?: number): void {
    for (const cleanUp of cleanUps.splice(0)) cleanUp();
    if (socket.readyState < WebSocket.CLOSING) socket.close(code);
  }

  function send(render: () => string): void {
    try {
      const swaps = render();
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) end(CLOSE.reconnect);
      else if (swaps) socket.send(swaps);
    } catch (error) {
      room.report(error);
      end(CLOSE.failed);
    }
  }

  function follow(feed: Feed): Cancel {
    let pending: Cancel | undefined;
    const flush = (): void => {
      pending = undefined;
      if (cleanUps.length > 0) send(() => feed.next());
    };
    // One change can concern hundreds of pages, whose renders must not all come between two shots.
    const queue = (): void => void room.workQueue.run("patient", flush);
    const gather = (): void => void (pending ??= room.time.after(feed.gatherMs, queue));
    const unsubscribe = room.hub.on(feed.topics, feed.gatherMs > 0 ? gather : flush);
    const detach = feed.attach?.();
    return () => {
      pending?.();
      unsubscribe();
      detach?.();
    };
  }

  cleanUps.push(
    room.hub.on(revocations, () => end(CLOSE.reload)),
    room.hub.on(["reconnect"], () => end(CLOSE.reconnect)),
  );
  socket.onopen = () => {
    if (cleanUps.length === 0) return;
    if (player !== null) cleanUps.push(room.presence.connect(player));
    cleanUps.push(...feeds.map(follow), repeat(room, KEEP_ALIVE_MS, () => send(() => " ")));
    send(() => everything(feeds));
  };
  socket.onmessage = () => end(CLOSE.unexpectedMessage);
  socket.onclose = socket.onerror = () => end();
}
