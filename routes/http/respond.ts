import { gzipSync } from "node:zlib";
import { type Page, renderPage } from "../../views/site/layout.ts";
import { noteArrival, sendingFor } from "../push/following.ts";
import { noticesFor } from "../push/notices.ts";
import { localPath, type RequestContext } from "./context.ts";

type Headers = Record<string, string>;

const POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'";

export const SECURITY_HEADERS: Headers = {
  "content-security-policy": `${POLICY}; frame-ancestors 'none'`,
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

export function gzip(text: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(gzipSync(text));
}

export function html(
  request: RequestContext,
  body: string,
  status = 200,
  extra?: Headers,
): Response {
  const usual = request.method === "POST" && request.isHtmx ? FRAGMENTS : HTML;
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
  noteArrival(request);
  const { site, viewer, player, origin } = request;
  const path = localPath(showing.path ?? request.location);
  if (player && request.method === "GET") site.room.pulses.notePage(player.id, path);
  const body = renderPage(page, {
    language: viewer.language,
    player: player?.removed ? null : player,
    path,
    // Without scripts, a refresh would wipe what is being typed, or has just been refused.
    still: request.query("still") !== undefined || request.field("text") !== "",
    pageVersion: request.pageVersion,
    stamp: site.stamp(),
    hideFleet: request.cookies.preference("fleet") === "hidden",
    regions: noticesFor(viewer, path),
    sentAway: sendingFor(viewer, path) !== undefined,
    alert: showing.alert ?? "",
  });
  site.repeats.notePage(request);
  // Safari 15 does not count a socket to the page's own host as 'self'.
  const sockets = `connect-src 'self' ${origin.origin.replace("http", "ws")}`;
  const policy = `${SECURITY_HEADERS["content-security-policy"]}; ${sockets}`;
  const headers = { "content-security-policy": policy, ...showing.headers };
  return html(request, body, showing.status, headers);
}

/** A document that our own pages, and no others, may put in a frame. */
export function framed(request: RequestContext, body: string): Response {
  const policy = `${POLICY}; frame-ancestors 'self'`;
  return html(request, body, 200, { "content-security-policy": policy });
}

export function redirect(request: RequestContext, path: string, headers?: Headers): Response {
  request.site.repeats.noteRedirect(request, { path, headers });
  const target = request.isHtmx ? "hx-redirect" : "location";
  return html(request, "", request.isHtmx ? 200 : 303, { [target]: path, ...headers });
}
