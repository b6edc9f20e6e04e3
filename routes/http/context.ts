import type { Context } from "hono";
import { parse as parseCookies } from "hono/utils/cookie";
import type { Player } from "../../game/player.ts";
import type { Room } from "../../live/room.ts";
import { type Language, LANGUAGES, preferredLanguage } from "../../views/language.ts";

export const COOKIES = {
  player: "armada_player",
  host: "armada_host",
  language: "armada_language",
  fleet: "armada_fleet",
} as const;

/** What the routes need of the server around them. */
export interface Site {
  readonly room: Room;
  /** The address to give out, such as `http://192.168.1.5:1234`; null without a network. */
  readonly joinAddress: () => string | null;
}

export interface Env {
  Bindings: { readonly remoteAddr?: Deno.NetAddr } | undefined;
  Variables: { request: RequestContext };
}

/** One request, with its body already read: from here on nothing needs to await. */
export class RequestContext {
  readonly room: Room;
  readonly isApi: boolean;
  readonly player: Player | null;
  readonly #cookies: Record<string, string>;
  #form: URLSearchParams | undefined;

  constructor(readonly site: Site, readonly hono: Context<Env>, readonly body: string) {
    this.room = site.room;
    this.isApi = /^\/api(\/|$)/.test(hono.req.path);
    this.#cookies = parseCookies(this.header("cookie"));
    const player = this.token ? this.room.players.byToken(this.token) : undefined;
    // A bot's token opens no pages and a person's cookie no API, so that bots stay marked as bots.
    this.player = player?.kind === (this.isApi ? "bot" : "person") ? player : null;
  }

  get token(): string | undefined {
    if (!this.isApi) return this.cookie("player");
    return /^Bearer\s+(.*)$/i.exec(this.header("authorization"))?.[1];
  }

  get language(): Language {
    const chosen = this.cookie("language");
    return LANGUAGES.find((language) => language === chosen) ??
      preferredLanguage(this.header("accept-language"));
  }

  get isHtmx(): boolean {
    return this.header("hx-request") !== "";
  }

  get isHost(): boolean {
    return this.room.hostKey.accepts(this.cookie("host"));
  }

  get address(): string {
    return this.hono.env?.remoteAddr?.hostname ?? "";
  }

  get url(): URL {
    // A client can send a Host header that makes no address.
    return URL.parse(this.hono.req.url) ?? new URL("http://localhost");
  }

  /** An address for classmates: the one in use here, unless that works only on this machine. */
  get shareableOrigin(): string {
    const { hostname, origin } = this.url;
    const local = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(hostname);
    return (local ? this.site.joinAddress() : null) ?? origin;
  }

  /** The page of ours that this request came from. */
  get referrer(): string | null {
    const from = URL.parse(this.header("referer"));
    return from?.host === this.url.host ? localPath(from.pathname + from.search) : null;
  }

  header(name: string): string {
    return this.hono.req.raw.headers.get(name) ?? "";
  }

  cookie(name: keyof typeof COOKIES): string | undefined {
    return this.#cookies[COOKIES[name]];
  }

  param(name: string): string {
    return this.hono.req.param(name) ?? "";
  }

  query(name: string): string | undefined {
    return this.hono.req.query(name);
  }

  /** A field of the posted form; empty if it is missing. */
  field(name: string): string {
    return (this.#form ??= new URLSearchParams(this.body)).get(name) ?? "";
  }
}

/** A path to return to, or `/` if the text could lead off this server or break a header. */
export function localPath(text: string): string {
  return /^\/(?!\/)[\w\-/?=&.%]*$/.test(text) ? text : "/";
}
