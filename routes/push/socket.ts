import type { Buffer } from "node:buffer";
import type { PlayerId } from "../../game/player.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import { CUT_OFF_MS } from "../../live/people/presence.ts";
import { repeat } from "../../live/runtime/repeat.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import type { Site } from "../http/site.ts";
import { MAX_BACKLOG_BYTES, type Upgrade, type WebSocket } from "../server/upgrades.ts";
import type { Feed } from "./feed.ts";
import { Line, type Outlet } from "./line.ts";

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
  if (socket) new PageSocket(site, socket, subscription).open();
  return socket !== undefined;
}

class PageSocket implements Outlet {
  readonly #line: Line;
  readonly #cleanUps: Cancel[];
  #echoesOwed = 0;
  #silentMs = 0;

  constructor(
    private readonly site: Site,
    private readonly socket: WebSocket,
    private readonly subscription: Subscription,
  ) {
    this.#line = new Line(site.room, subscription.feeds, this);
    this.#cleanUps = [subscription.release];
  }

  open(): void {
    const { room } = this.site;
    const { player, revocations, tab, echoes } = this.subscription;
    const [end, beat] = [(): void => this.#end(), (): void => this.#beat()];
    this.#cleanUps.push(
      room.hub.on(revocations, () => this.#end(CLOSE.reload)),
      room.hub.on(["reconnect"], () => this.#end(CLOSE.reconnect)),
    );
    if (player !== null) this.#cleanUps.push(this.#showPresence(player, beat));
    if (tab) this.#cleanUps.push(this.#answerTo(tab));
    if (echoes) this.#cleanUps.push(repeat(room, BEAT_MS, beat));
    this.#cleanUps.push(() => this.#line.close());
    this.socket.on("error", end).on("close", end)
      .on("message", (data: Buffer) => this.#hear(data))
      .on("silent", () => {
        this.#silentMs = CUT_OFF_MS;
        end();
      });
    this.#line.open();
  }

  heading(number: number): string {
    return this.subscription.tab ? heading(this.site, number) : "";
  }

  send(update: string): void {
    if (this.socket.bufferedAmount > MAX_BACKLOG_BYTES) this.#end(CLOSE.reconnect);
    else this.socket.send(update);
  }

  fail(error: unknown): void {
    this.site.room.report(error);
    this.#end(CLOSE.failed);
  }

  /** A stalled reader never completes a close, so everything is let go here and not on "close". */
  #end(code?: number): void {
    for (const cleanUp of this.#cleanUps.splice(0)) cleanUp();
    if (this.socket.readyState === this.socket.OPEN) this.socket.close(code);
  }

  #beat(): void {
    this.#echoesOwed++;
    this.#line.beat();
  }

  #hear(data: Buffer): void {
    const [{ presence }, { player }] = [this.site.room, this.subscription];
    if (data.length > 0 || this.#echoesOwed-- <= 0) return this.#end(CLOSE.unexpectedMessage);
    if (player === null || this.#cleanUps.length === 0) return;
    presence.see(player);
    presence.setHasChannel(player, true);
  }

  #showPresence(id: PlayerId, beat: () => void): Cancel {
    const { presence, hub } = this.site.room;
    presence.setHasChannel(id, true);
    if (this.subscription.echoes) return hub.on([`probe:${id}`], beat);
    const leave = presence.connect(id);
    return () => {
      presence.setHasChannel(id, true);
      leave(this.#silentMs);
    };
  }

  #answerTo(key: string): Cancel {
    const { lines } = this.site;
    lines.set(key, this.#line);
    return () => lines.get(key) === this.#line && lines.delete(key);
  }
}
