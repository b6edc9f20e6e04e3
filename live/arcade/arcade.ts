import { UNTOUCHED } from "../../game/arcade/puzzle.ts";
import { START } from "../../game/arcade/river.ts";
import type { Freeze } from "../freeze.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import { Bests } from "./bests.ts";
import { SupplyDrops } from "./supply_drops.ts";
import { RiverCrossings } from "./river_crossings.ts";
import { Puzzles } from "./puzzles.ts";
import { Saves } from "./saves.ts";

export interface Arcade {
  readonly bests: Bests;
  readonly puzzles: Puzzles;
  readonly riverCrossings: RiverCrossings;
  readonly supplyDrops: SupplyDrops;
}

export function openArcade(
  services: Services,
  workQueue: WorkQueue,
  players: Players,
  freeze: Freeze,
): Arcade {
  const bests = new Bests(services, players);
  return {
    bests,
    puzzles: new Puzzles(
      services,
      new Saves(services, freeze, bests, "puzzle", UNTOUCHED),
      workQueue,
    ),
    riverCrossings: new RiverCrossings(
      services,
      new Saves(services, freeze, bests, "river", START),
    ),
    supplyDrops: new SupplyDrops(services, freeze, bests),
  };
}
