import { Hono } from "hono";
import type { Env } from "../http/context.ts";
import { editorRoutes } from "./editor.ts";
import { fileRoutes } from "./files.ts";
import { guideRoutes } from "./guide.ts";
import { leagueRoutes } from "./league.ts";
import { trialRoutes } from "./trials.ts";

export const botRoutes = new Hono<Env>()
  .route("/", guideRoutes)
  .route("/", fileRoutes)
  .route("/bots/editor", editorRoutes)
  .route("/bots/editor/trials", trialRoutes)
  .route("/bots/editor/league", leagueRoutes);
