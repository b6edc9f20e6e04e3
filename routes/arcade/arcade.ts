import { Hono } from "hono";
import type { Env } from "../http/context.ts";
import { hallRoutes } from "./hall.ts";
import { puzzleRoutes } from "./puzzle.ts";
import { riverRoutes } from "./river.ts";
import { suppliesRoutes } from "./supplies.ts";

export const arcadeRoutes = new Hono<Env>()
  .route("/", hallRoutes)
  .route("/", puzzleRoutes)
  .route("/", riverRoutes)
  .route("/", suppliesRoutes);
