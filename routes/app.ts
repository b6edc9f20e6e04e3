import { Hono } from "hono";
import { Refusal } from "../game/refusal.ts";
import { isStorageError } from "../live/runtime/commit.ts";
import { helpPage } from "../views/site/help.ts";
import { bugPage } from "../views/site/layout.ts";
import { noticesDocument } from "../views/site/notices.ts";
import { accountRoutes } from "./account.ts";
import { apiRoutes } from "./api/api.ts";
import { hallRoutes } from "./arcade/hall.ts";
import { puzzleRoutes } from "./arcade/puzzle.ts";
import { riverRoutes } from "./arcade/river.ts";
import { suppliesRoutes } from "./arcade/supplies.ts";
import { editorRoutes } from "./bots/editor.ts";
import { fileRoutes } from "./bots/files.ts";
import { guideRoutes } from "./bots/guide.ts";
import { leagueRoutes } from "./bots/league.ts";
import { trialRoutes } from "./bots/trials.ts";
import { classListRoutes } from "./host/class_list.ts";
import { classRoutes } from "./host/classes.ts";
import { consoleRoutes } from "./host/console.ts";
import { dataRoutes } from "./host/data.ts";
import { enterRoutes } from "./host/enter.ts";
import { correctionRoutes } from "./host/corrections.ts";
import { hostMeleeRoutes } from "./host/melees.ts";
import { exportRoutes } from "./host/exports.ts";
import { planRoutes } from "./host/plans.ts";
import { answerRoutes } from "./host/answers.ts";
import { questionRoutes } from "./host/questions.ts";
import { hostPlayerRoutes } from "./host/players.ts";
import { progressRoutes } from "./host/progress.ts";
import { anyOrigin } from "./http/any_origin.ts";
import { type Env, RequestContext } from "./http/context.ts";
import { gate } from "./http/gate.ts";
import { anyone } from "./http/handlers.ts";
import { refuse } from "./http/refuse.ts";
import { framed, show } from "./http/respond.ts";
import { siteOf, type SiteOptions } from "./http/site.ts";
import { lanRoutes } from "./lan/routes.ts";
import { lobbyRoutes } from "./lobby.ts";
import { matchRoutes } from "./match/actions.ts";
import { practiceRoutes } from "./practice.ts";
import { channel } from "./push/channel.ts";
import { noticesFor } from "./push/notices.ts";
import { reviewRoutes } from "./review.ts";
import { standingsRoutes } from "./standings.ts";
import { staticRoutes } from "./static.ts";
import { tournamentRoutes } from "./tournament.ts";
import { welcomeRoutes } from "./welcome.ts";

export function createApp(options: SiteOptions): Hono<Env> {
  const site = siteOf(options);
  // A link that was typed or copied with a final slash is the same link.
  const app = new Hono<Env>({ strict: false })
    .route("/", staticRoutes)
    .use("/api/*", anyOrigin)
    .use(gate(site))
    .route("/", welcomeRoutes)
    .route("/", accountRoutes)
    .route("/", lobbyRoutes)
    .route("/", matchRoutes)
    .route("/", reviewRoutes)
    .route("/", practiceRoutes)
    .route("/", standingsRoutes)
    .route("/", tournamentRoutes)
    .route("/", lanRoutes)
    .route("/", enterRoutes)
    .route("/", dataRoutes)
    .route("/", consoleRoutes)
    .route("/", hostPlayerRoutes)
    .route("/", classRoutes)
    .route("/", classListRoutes)
    .route("/", correctionRoutes)
    .route("/", hostMeleeRoutes)
    .route("/", exportRoutes)
    .route("/", planRoutes)
    .route("/", progressRoutes)
    .route("/", questionRoutes)
    .route("/", answerRoutes)
    .route("/", guideRoutes)
    .route("/", fileRoutes)
    .route("/bots/editor", editorRoutes)
    .route("/bots/editor/trials", trialRoutes)
    .route("/bots/editor/league", leagueRoutes)
    .route("/api/v1", apiRoutes)
    .route("/", hallRoutes)
    .route("/", puzzleRoutes)
    .route("/", riverRoutes)
    .route("/", suppliesRoutes)
    .get("/socket", anyone((request) => channel(request, request.query("page") ?? "")))
    .get("/notices", anyone(showNotices))
    .get(
      "/help",
      anyone((request) => show(request, helpPage(request.referrer ?? "/", request.language))),
    );

  app.notFound((context) => {
    const { path } = context.req;
    const allowed = ["GET", "POST"].filter((method) =>
      app.router.match(method, path)[0].some(([[, route]]) => route.method === method)
    );
    const refusal = allowed.length > 0 && !path.startsWith("/static/")
      ? new Refusal("wrong-method", allowed.join(", "))
      : new Refusal("no-such-page", path);
    return refuse(context.get("request"), refusal);
  });

  app.onError((error, context) => {
    site.room.report(error);
    const request = context.get("request") ?? new RequestContext(site, context, "");
    if (isStorageError(error)) return refuse(request, new Refusal("not-saved"));
    return show(request, bugPage(request.language), { status: 500 });
  });
  return app;
}

/** Without scripts, this is framed by each page that does not refresh itself. */
function showNotices(request: RequestContext): Response {
  return framed(request, noticesDocument(noticesFor(request.viewer, ""), request.language));
}
