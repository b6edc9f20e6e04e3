import { Hono } from "hono";
import openApi from "../bots/openapi.json" with { type: "json" };
import pythonBot from "../bots/starter.py" with { type: "text" };
import typeScriptBot from "../bots/starter.ts" with { type: "text" };
import { RATES } from "../live/limits.ts";
import { guidePage } from "../views/bots/guide.ts";
import { open } from "./kit/handlers.ts";
import { download, json, show } from "./kit/respond.ts";
import type { Env, Visit } from "./kit/visit.ts";

const PLACEHOLDER_ADDRESS = "http://localhost:1234";

export const botRoutes = new Hono<Env>()
  .get("/bots", open(showGuide))
  .get("/bots/openapi.json", open(describeApi))
  .get("/api/v1/openapi.json", open(describeApi))
  .get("/bots/starter.py", open((visit) => starter(visit, "starter.py", pythonBot)))
  .get("/bots/starter.ts", open((visit) => starter(visit, "starter.ts", typeScriptBot)));

/** It goes into shell lines and source code, so only a plain host and port will do. */
function addressOf({ url: { origin } }: Visit): string {
  return /^https?:\/\/[\w.:[\]-]+$/.test(origin) ? origin : PLACEHOLDER_ADDRESS;
}

function showGuide(visit: Visit): Response {
  return show(
    visit,
    guidePage(addressOf(visit), RATES.requestsPerPlayer.perSecond, visit.language),
  );
}

function describeApi(visit: Visit): Response {
  return json({ ...openApi, servers: [{ url: `${addressOf(visit)}/api/v1` }] });
}

function starter(visit: Visit, name: string, source: string): Response {
  const text = source.replace(PLACEHOLDER_ADDRESS, addressOf(visit));
  return download(name, "text/plain; charset=utf-8", text);
}
