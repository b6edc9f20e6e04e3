import { Hono } from "hono";
import { ASSETS, ASSETS_VERSION } from "../views/assets.ts";
import { VERSION } from "../views/lan/lan.ts";
import { gzip, SECURITY_HEADERS } from "./http/respond.ts";

const TYPES: Record<string, string> = {
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
  wasm: "application/wasm",
  zip: "application/zip",
};

/** Stricter than a page's headers and shorter, which counts: a first visit has twenty such files. */
const NEVER_A_PAGE = {
  "content-security-policy": "default-src 'none'",
  "x-content-type-options": "nosniff",
};

export const GZIPPED = { "content-encoding": "gzip" };

const compressed = new Map<string, Uint8Array<ArrayBuffer>>();

export const staticRoutes = new Hono()
  .get("/health", (context) => context.text(`ok Armada ${VERSION}`))
  .get("/favicon.ico", ({ req }) => serve(req.raw, "art/emblem.svg", false))
  .get("/static/:version/:name{.+}", async ({ req }, next) => {
    const { version, name } = req.param();
    return ASSETS.has(name) ? serve(req.raw, name, version === ASSETS_VERSION) : await next();
  });

function serve(request: Request, name: string, versioned: boolean): Response {
  const text = ASSETS.get(name)!;
  if (!acceptsGzip(request)) return assetResponse(name, text, versioned);
  if (!compressed.has(name)) compressed.set(name, gzip(text));
  return assetResponse(name, compressed.get(name)!, versioned, GZIPPED);
}

export function acceptsGzip(request: Request): boolean {
  return request.headers.get("accept-encoding")?.includes("gzip") === true;
}

/** An address that holds the assets' version never changes its content, so it is kept for good. */
export function assetResponse(
  name: string,
  body: BodyInit,
  versioned: boolean,
  extra?: Record<string, string>,
): Response {
  const headers = {
    ...name.endsWith(".svg") ? SECURITY_HEADERS : NEVER_A_PAGE,
    "content-type": TYPES[name.split(".").at(-1)!]!,
    "cache-control": versioned ? "public, max-age=31536000, immutable" : "no-cache",
    vary: "accept-encoding",
    ...extra,
  };
  return new Response(body, { headers });
}
