import { Hono } from "hono";
import { ASSETS, ASSETS_VERSION } from "../views/assets.ts";
import { gzip, SECURITY_HEADERS } from "./http/respond.ts";

const TYPES: Record<string, string> = {
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: "image/svg+xml",
};

const compressed = new Map<string, Uint8Array<ArrayBuffer>>();

export const staticRoutes = new Hono()
  .get("/health", (context) => context.text("ok"))
  .get("/favicon.ico", ({ req }) => serve(req.raw, "art/emblem.svg", false))
  .get("/static/:version/:name{.+}", async ({ req }, next) => {
    const { version, name } = req.param();
    return ASSETS.has(name) ? serve(req.raw, name, version === ASSETS_VERSION) : await next();
  });

/** An address that holds the assets' version never changes its content, so it is kept for good. */
function serve(request: Request, name: string, versioned: boolean): Response {
  const text = ASSETS.get(name)!;
  const headers = {
    ...SECURITY_HEADERS,
    "content-type": TYPES[name.split(".").at(-1)!]!,
    "cache-control": versioned ? "public, max-age=31536000, immutable" : "no-cache",
    vary: "accept-encoding",
  };
  if (!request.headers.get("accept-encoding")?.includes("gzip")) {
    return new Response(text, { headers });
  }
  if (!compressed.has(name)) compressed.set(name, gzip(text));
  return new Response(compressed.get(name), {
    headers: { ...headers, "content-encoding": "gzip" },
  });
}
