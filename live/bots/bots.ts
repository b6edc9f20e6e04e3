import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import type { Settings } from "../settings.ts";
import type { League } from "./league.ts";
import { Programs } from "./programs.ts";
import { BotRegister } from "./register.ts";
import { Trials } from "./trials.ts";
import { LevelScores } from "./level_scores.ts";

export interface Bots {
  readonly register: BotRegister;
  readonly programs: Programs;
  readonly levelScores: LevelScores;
  readonly trials: Trials;
  readonly league: League;
}

export function openBots(
  services: Services,
  players: Players,
  settings: Settings,
  workQueue: WorkQueue,
  league: League,
): Bots {
  const levelScores = new LevelScores(services, workQueue);
  return {
    register: new BotRegister(services, players, settings),
    programs: new Programs(services),
    levelScores,
    trials: new Trials(services, levelScores),
    league,
  };
}
