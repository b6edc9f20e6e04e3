import type { Context } from "hono";
import type { Player, PlayerId } from "../../game/player.ts";
import type { Guesser } from "../../live/people/guesses.ts";
import type { Room } from "../../live/room.ts";
import type { Waiter } from "../../live/runtime/shared_work.ts";
import { ASSETS_VERSION } from "../../views/assets.ts";
import { type Language, LANGUAGES, preferredLanguage } from "../../views/language.ts";
import type { Bindings } from "../server/upgrades.ts";
import { Cookies, type Credential } from "./cookies.ts";
import type { Site } from "./site.ts";

export interface Env {
  Bindings: Bindings | undefined;
  Variables: { request: RequestContext };
}

/** Who is looking. Unlike a request, it can be kept for as long as a socket lasts. */
export interface Viewer {
  readonly site: Site;
  readonly room: Room;
  /** The host and port by which this browser knows the server. */
  readonly host: string;
  readonly player: PlayerId | null;
  readonly language: Language;
  readonly isHost: boolean;
  /** Whether this is a projector's page that the host has opened. */
  readonly isWall: boolean;
  readonly isInRoom: boolean;
  /** Names the last sending of the class that this browser has followed. */
  readonly followed: string | undefined;
}

/** One request, with its body already read: from here on nothing needs to await. */
export class RequestContext {
  readonly room: Room;
  readonly isApi: boolean;
  readonly isHtmx: boolean;
  readonly cookies: Cookies;
  readonly player: Player | null;
  #form: URLSearchParams | undefined;

  constructor(readonly site: Site, readonly hono: Context<Env>, readonly body: string) {
    this.room = site.room;
    this.isApi = /^\/api(\/|$)/.test(this.path);
    this.isHtmx = this.header("hx-request") !== "";
    this.cookies = new Cookies(this.header("cookie"));
    const byToken = (token: string): Player | undefined => this.room.players.byToken(token);
    const player = this.isApi
      ? byToken(this.bearerToken)
      : this.cookies.identify("player", byToken);
    // A bot's token opens no pages and a person's cookie no API, so that bots stay marked as bots.
    this.player = player?.kind === (this.isApi ? "bot" : "person") ? player : null;
  }

  get method(): string {
    return this.hono.req.method;
  }

  get path(): string {
    return this.hono.req.path;
  }

  get bearerToken(): string {
    return /^Bearer\s+(.*)$/i.exec(this.header("authorization"))?.[1] ?? "";
  }

  get language(): Language {
    return this.chosenLanguage ?? preferredLanguage(this.header("accept-language"));
  }

  /** A pupil's own choice comes before whatever the last pupil left in this browser. */
  get chosenLanguage(): Language | undefined {
    const chosen = this.player?.language ?? this.cookies.preference("language");
    return LANGUAGES.find((language) => language === chosen);
  }

  get viewer(): Viewer {
    const { site, room, host, language, isHost, isInRoom } = this;
    const [player, isWall] = [this.player?.id ?? null, this.wallSignIn !== undefined];
    const followed = this.cookies.preference("followed");
    return { site, room, host, player, language, isHost, isWall, isInRoom, followed };
  }

  /** All that a page's updates take for granted. When this changes, the page must be loaded anew. */
  get pageVersion(): string {
    const { player, language, isInRoom, room: { settings: { classId } } } = this;
    return [ASSETS_VERSION, language, classId, isInRoom, player?.id, player?.removed].join("-");
  }

  get isHost(): boolean {
    return this.hostSignIn !== undefined;
  }

  get hostSignIn(): string | undefined {
    return this.cookies.identify("host", (token) => this.room.hostKey.identify("host", token));
  }

  /** It counts on the projector's page alone. */
  get wallSignIn(): string | undefined {
    if (!this.path.startsWith("/projector")) return undefined;
    return this.cookies.identify("wall", (token) => this.room.hostKey.identify("wall", token));
  }

  /** Whether this browser has been let into today's lesson. */
  get hasPass(): boolean {
    const { lessonCode } = this.room;
    return this.cookies.identify("lesson", (token) => lessonCode.acceptsPass(token)) === true;
  }

  /** Whether this visitor may see today's class. With no class on, everyone is in the room. */
  get isInRoom(): boolean {
    const { player, room: { settings, players, lessonCode } } = this;
    if (settings.classId === null) return true;
    if (this.isApi) return player !== null && lessonCode.hasAdmittedBot(player.id);
    if (player && players.isOfToday(player)) return true;
    return this.hasPass || this.isHost || this.wallSignIn !== undefined;
  }

  get guesser(): Guesser {
    return { address: this.address, browser: this.cookies.preference("browser")?.slice(0, 64) };
  }

  get address(): string {
    return this.hono.env?.incoming.socket.remoteAddress ?? "";
  }

  /** For heavy work. It is shared out by player, and dropped if the request is. */
  get waiter(): Waiter {
    return { asker: this.player?.id ?? this.address, signal: this.hono.req.raw.signal };
  }

  /** The host and port that the browser used. Another site's page cannot set these headers. */
  get host(): string {
    const forwarded = this.header("x-forwarded-host").split(",")[0] ||
      /host="?([^";,]+)/i.exec(this.header("forwarded"))?.[1];
    return forwarded || this.header("host") || (URL.parse(this.hono.req.url)?.host ?? "");
  }

  /** It goes into headers, links and source code, so only a plain host and port will do. */
  get origin(): URL {
    const scheme = this.header("x-forwarded-proto") === "https" ? "https" : "http";
    const host = /^[\w.:[\]-]+$/.test(this.host) ? this.host : "";
    return URL.parse(`${scheme}://${host}`) ?? new URL("http://localhost:1234");
  }

  /** An address for classmates: the one in use here, unless that works only on this machine. */
  get shareableOrigin(): string {
    const { hostname, origin } = this.origin;
    const local = /^(localhost|127\.|\[::1\]|0\.0\.0\.0)/.test(hostname);
    return (local ? this.site.joinAddress() : null) ?? origin;
  }

  /** The path and query that were asked for. */
  get location(): string {
    return localPath(this.hono.req.url.replace(/^\w+:\/\/[^/]*/, ""));
  }

  /** The page of ours that this request came from. */
  get referrer(): string | null {
    const from = URL.parse(this.header("referer"));
    return from?.host === this.origin.host ? localPath(from.pathname + from.search) : null;
  }

  /** For the API. Outside the room even a bot's name is kept back, since it may hold a pupil's. */
  nameOf({ id, kind, name }: Player): string {
    return kind === "computer" || id === this.player?.id || this.isInRoom ? name : `Player ${id}`;
  }

  header(name: string): string {
    return this.hono.req.raw.headers.get(name) ?? "";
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

  /** The header that signs this browser in, or with an empty token out. */
  credentialCookie(kind: Credential, token: string): Record<string, string> {
    return this.cookies.replace(kind, token, this.origin.port || "80");
  }

  /** The same, for a credential that goes with any answer. */
  giveCredential(kind: Credential, token: string): void {
    this.cookies.giveCredential(kind, token, this.origin.port || "80");
  }
}

/** A path to return to, or `/` if the text could lead off this server or break a header. */
export function localPath(text: string): string {
  return /^\/(?!\/)[\w\-/?=&.%]*$/.test(text) ? text : "/";
}
