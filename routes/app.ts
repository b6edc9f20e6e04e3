import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { isStorageError } from "../store/database.ts";
import { helpPage } from "../views/site/help.ts";
import { bugPage } from "../views/site/layout.ts";
import { accountRoutes } from "./account.ts";
import { apiRoutes } from "./api/api.ts";
import { arcadeRoutes } from "./arcade/arcade.ts";
import { botRoutes } from "./bots.ts";
import { exportRoutes } from "./exports.ts";
import { hostRoutes } from "./host.ts";
import { channel } from "./kit/channel.ts";
import { gate } from "./kit/gate.ts";
import { open } from "./kit/handlers.ts";
import { refuse } from "./kit/refuse.ts";
import { show } from "./kit/respond.ts";
import { type Env, type Site, Visit } from "./kit/visit.ts";
import { lobbyRoutes } from "./lobby.ts";
import { matchRoutes } from "./match.ts";
import { reviewRoutes } from "./review.ts";
import { standingsRoutes } from "./standings.ts";
import { staticRoutes } from "./static.ts";
import { tournamentRoutes } from "./tournament.ts";

export function createApp(site: Site): Hono<Env> {
  const app = new Hono<Env>()
    .route("/", staticRoutes)
    .use(gate(site))
    .route("/", accountRoutes)
    .route("/", lobbyRoutes)
    .route("/", matchRoutes)
    .route("/", reviewRoutes)
    .route("/", standingsRoutes)
    .route("/", tournamentRoutes)
    .route("/", hostRoutes)
    .route("/", exportRoutes)
    .route("/", botRoutes)
    .route("/api/v1", apiRoutes)
    .route("/", arcadeRoutes(site.room))
    .get("/socket", open((visit) => channel(visit, "")))
    .get("/help", open((visit) => show(visit, helpPage(visit.referrer ?? "/", visit.language))));

  app.notFound((context) => {
    const { path } = context.req;
    const allowed = ["GET", "POST"].filter((method) =>
      app.router.match(method, path)[0].some(([[, route]]) => route.method === method)
    );
    const refusal = allowed.length > 0 && !path.startsWith("/static/")
      ? new Refusal("wrong-method", allowed.join(", "))
      : new Refusal("no-such-page", path);
    return refuse(context.get("visit"), refusal);
  });

  app.onError((error, context) => {
    site.room.report(error);
    const visit = context.get("visit") ?? new Visit(site, context, "");
    if (isStorageError(error)) return refuse(visit, new Refusal("not-saved"));
    return show(visit, bugPage(visit.language), { status: 500 });
  });
  return app;
}
