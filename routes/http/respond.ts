import { gzipSync } from "node:zlib";
import { type Page, renderPage } from "../../views/site/layout.ts";
import { noticesFor } from "../push/notices.ts";
import { COOKIES, localPath, type RequestContext } from "./context.ts";

type Headers = Record<string, string>;

export const SECURITY_HEADERS: Headers = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
  "x-content-type-options": "nosniff",
  // With "no-referrer", browsers on plain http send `Origin: null` on our own forms.
  "referrer-policy": "same-origin",
};

/** Nothing dynamic is cached: Back must not show a stale board, or the last pupil's fleet. */
const DYNAMIC: Headers = { ...SECURITY_HEADERS, "cache-control": "no-store" };
const HTML: Headers = { ...DYNAMIC, "content-type": "text/html; charset=utf-8" };

/** Fragments answer a script's post: they are never a document, and never cached. */
const FRAGMENTS: Headers = { "content-type": HTML["content-type"]! };

/** Below this, compressing costs more time than it saves. A shot's fragments stay below it. */
const COMPRESS_FROM = 4096;

const COOKIE_SECONDS = 180 * 24 * 60 * 60;

export function gzip(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(gzipSync(text));
}

export function html(
  request: RequestContext,
  body: string,
  status = 200,
  extra?: Headers,
): Response {
  const usual = request.hono.req.method === "POST" && request.isHtmx ? FRAGMENTS : HTML;
  const headers = extra ? { ...usual, ...extra } : usual;
  if (body.length < COMPRESS_FROM || !request.header("accept-encoding").includes("gzip")) {
    return new Response(body, { status, headers });
  }
  return new Response(gzip(body), {
    status,
    headers: { ...headers, "content-encoding": "gzip" },
  });
}

export function json(body: unknown, status = 200, extra?: Headers): Response {
  return Response.json(body, { status, headers: { ...DYNAMIC, ...extra } });
}

export function download(name: string, type: string, body: BodyInit): Response {
  const disposition = `attachment; filename="${name}"`;
  return new Response(body, {
    headers: { ...DYNAMIC, "content-type": type, "content-disposition": disposition },
  });
}

export interface Showing {
  readonly status?: number;
  readonly alert?: string;
  /** Where the page lives, if not at the address requested. */
  readonly path?: string;
  readonly headers?: Headers;
}

export function show(request: RequestContext, page: Page, showing: Showing = {}): Response {
  const { pathname, search } = request.url;
  const path = localPath(showing.path ?? pathname + search);
  const body = renderPage(page, {
    language: request.language,
    player: request.player?.removed ? null : request.player,
    path,
    hideFleet: request.cookie("fleet") === "hidden",
    regions: noticesFor(request.room, request.player?.id ?? null, request.language, path),
    alert: showing.alert ?? "",
  });
  return html(request, body, showing.status, showing.headers);
}

export function redirect(request: RequestContext, path: string, extra?: Headers): Response {
  const target = request.isHtmx ? "hx-redirect" : "location";
  return html(request, "", request.isHtmx ? 200 : 303, { [target]: path, ...extra });
}

/** Answers an accepted form: with the swaps for htmx, and otherwise by going back to `path`. */
export function done(request: RequestContext, path: string, swaps: () => string): Response {
  return request.isHtmx ? html(request, swaps()) : redirect(request, path);
}

/** The header that sets a cookie; an empty value removes it. */
export function cookie(name: keyof typeof COOKIES, value: string): Headers {
  // Not `Secure`: a LAN has no https. Only the fleet's visibility is for scripts to change.
  const flags = `Path=/; SameSite=Lax; Max-Age=${value ? COOKIE_SECONDS : 0}`;
  return {
    "set-cookie": `${COOKIES[name]}=${value}; ${flags}${name === "fleet" ? "" : "; HttpOnly"}`,
  };
}
