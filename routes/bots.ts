import { Hono } from "hono";
import openApi from "../bots/openapi.json" with { type: "json" };
import pythonBot from "../bots/starter.py" with { type: "text" };
import typeScriptBot from "../bots/starter.ts" with { type: "text" };
import { RATES } from "../live/runtime/limits.ts";
import { guidePage } from "../views/bots/guide.ts";
import { anyone } from "./http/handlers.ts";
import { download, json, show } from "./http/respond.ts";
import type { Env, RequestContext } from "./http/context.ts";

const PLACEHOLDER_ADDRESS = "http://127.0.0.1:1234";

export const botRoutes = new Hono<Env>()
  .get("/bots", anyone(showGuide))
  .get("/bots/openapi.json", anyone(describeApi))
  .get("/api/v1/openapi.json", anyone(describeApi))
  .get("/bots/starter.py", anyone((request) => starter(request, "starter.py", pythonBot)))
  .get("/bots/starter.ts", anyone((request) => starter(request, "starter.ts", typeScriptBot)));

/** Windows tries IPv6 first for `localhost`, which costs Python two seconds on every request. */
function addressOf({ origin }: RequestContext): string {
  return origin.origin.replace(/\/\/localhost(?=:|$)/, "//127.0.0.1");
}

function showGuide(request: RequestContext): Response {
  return show(
    request,
    guidePage(addressOf(request), RATES.requestsPerPlayer.perSecond, request.language),
  );
}

function describeApi(request: RequestContext): Response {
  return json({ ...openApi, servers: [{ url: `${addressOf(request)}/api/v1` }] });
}

function starter(request: RequestContext, name: string, source: string): Response {
  const text = source.replace(PLACEHOLDER_ADDRESS, addressOf(request));
  return download(name, "text/plain; charset=utf-8", text);
}
