import { Hono } from "hono";
import type { Room } from "../../live/room.ts";
import type { Env } from "../kit/visit.ts";

export function arcadeRoutes(_room: Room): Hono<Env> {
  return new Hono<Env>();
}
