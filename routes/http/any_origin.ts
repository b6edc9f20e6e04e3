import type { MiddlewareHandler } from "hono";
import { cors } from "hono/cors";

/** Browsers never let a page read an answer marked `*` to a request that carried cookies. */
const allow = cors({
  origin: "*",
  allowMethods: ["GET", "POST"],
  allowHeaders: ["authorization", "content-type"],
  exposeHeaders: ["retry-after"],
  maxAge: 7200,
});

/** Lets a bot be a web page of any origin. Other programs name none, and are spared the cost. */
export const anyOrigin: MiddlewareHandler = (hono, next) =>
  hono.req.header("origin") ? allow(hono, next) : next();
