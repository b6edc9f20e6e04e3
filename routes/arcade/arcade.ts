import { Hono } from "hono";
import { UNTOUCHED } from "../../game/arcade/puzzle.ts";
import { START } from "../../game/arcade/river.ts";
import { Bests } from "../../live/arcade/bests.ts";
import { Drops } from "../../live/arcade/drops.ts";
import { Ferries } from "../../live/arcade/ferries.ts";
import { Puzzles } from "../../live/arcade/puzzles.ts";
import { Saves } from "../../live/arcade/saves.ts";
import type { Room } from "../../live/room.ts";
import { ArcadeStore } from "../../store/arcade.ts";
import type { Env } from "../http/context.ts";
import { hallRoutes } from "./hall.ts";
import { puzzleRoutes } from "./puzzle.ts";
import { riverRoutes } from "./river.ts";
import { suppliesRoutes } from "./supplies.ts";

export function arcadeRoutes(room: Room): Hono<Env> {
  const store = new ArcadeStore(room.store.database);
  const bests = new Bests(room, store);
  const puzzles = new Puzzles(
    room,
    new Saves(room, store, bests, "puzzle", UNTOUCHED),
    room.workQueue,
  );
  const ferries = new Ferries(room, new Saves(room, store, bests, "river", START));
  return new Hono<Env>()
    .route("/", hallRoutes(bests))
    .route("/", puzzleRoutes(puzzles, bests))
    .route("/", riverRoutes(ferries, bests))
    .route("/", suppliesRoutes(new Drops(room, bests), bests));
}
