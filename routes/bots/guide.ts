import { Hono } from "hono";
import openApi from "../../bots/openapi.json" with { type: "json" };
import pythonBot from "../../bots/starter.py" with { type: "text" };
import typeScriptBot from "../../bots/starter.ts" with { type: "text" };
import { RATES } from "../../live/runtime/limits.ts";
import { guidePage } from "../../views/bots/guide.ts";
import { renderRecords } from "../../views/bots/records.ts";
import type { Page } from "../../views/site/layout.ts";
import { wholeNumber } from "../http/fields.ts";
import { anyone } from "../http/handlers.ts";
import { download, json } from "../http/respond.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { livePage } from "../push/live_page.ts";

const PLACEHOLDER_ADDRESS = "http://127.0.0.1:1234";
const BOTS_PER_PAGE = 50;

export const guideRoutes = new Hono<Env>()
  .route("/bots", livePage(["results", "names"], readGuide))
  .get("/bots/openapi.json", anyone(describeApi))
  .get("/api/v1/openapi.json", anyone(describeApi))
  .get("/bots/starter.py", anyone((request) => starter(request, "starter.py", pythonBot)))
  .get("/bots/starter.ts", anyone((request) => starter(request, "starter.ts", typeScriptBot)));

/** Windows tries IPv6 first for `localhost`, which costs Python two seconds on every request. */
function addressOf({ origin }: RequestContext): string {
  return origin.origin.replace(/\/\/localhost(?=:|$)/, "//127.0.0.1");
}

function readGuide(request: RequestContext): () => Page {
  const [address, { room, player, language }] = [addressOf(request), request.viewer];
  const page = wholeNumber(request.query("page")) || 1;
  return () => {
    const records = room.bots.register.records(BOTS_PER_PAGE + 1, (page - 1) * BOTS_PER_PAGE);
    const list = renderRecords({
      records: records.slice(0, BOTS_PER_PAGE),
      page,
      hasMore: records.length > BOTS_PER_PAGE,
      me: player,
      playerOf: room.players.get,
    }, language);
    return guidePage(address, RATES.requestsPerPlayer.perSecond, list, language);
  };
}

function describeApi(request: RequestContext): Response {
  return json({ ...openApi, servers: [{ url: `${addressOf(request)}/api/v1` }] });
}

function starter(request: RequestContext, name: string, source: string): Response {
  const text = source.replace(PLACEHOLDER_ADDRESS, addressOf(request));
  return download(name, "text/plain; charset=utf-8", text);
}
