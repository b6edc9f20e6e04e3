import { afterRound, openTrial, type Trial, type TrialKind } from "../../game/bots/trial.ts";
import { Blunder } from "../../game/bots/turn.ts";
import { randomCode } from "../../game/code.ts";
import { randomFleet } from "../../game/deal.ts";
import type { PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Rules } from "../../game/rules.ts";
import { Cache } from "../runtime/cache.ts";
import type { World } from "../runtime/services.ts";
import type { LevelScores } from "./level_scores.ts";

/** A test takes about 100 KB. */
const MOST_TRIALS = 200;

/** Each person's latest trial. They count for nothing, so they are not stored. */
export class Trials {
  readonly #latest = new Cache<PlayerId, { id: string; trial: Trial }>(MOST_TRIALS);

  constructor(private readonly world: World, private readonly levelScores: LevelScores) {}

  /** Gives the new trial's id. */
  async start(player: PlayerId, kind: TrialKind, rules: Rules): Promise<string> {
    const { random } = this.world;
    const id = randomCode(8, random);
    const fleets = kind === "test"
      ? await this.levelScores.fleets(rules)
      : [randomFleet(rules, random)];
    // Forgotten first, so that it counts as the newest.
    this.#latest.forget(player);
    this.#latest.keep(player, { id, trial: openTrial(kind, rules, fleets) });
    return id;
  }

  find(player: PlayerId, id: string): Trial | Refusal {
    const latest = this.#latest.peek(player);
    return latest?.id === id ? latest.trial : new Refusal("game-over");
  }

  /** Answers for any round but the one that is due are a repeat, and are passed over. */
  answer(player: PlayerId, id: string, round: number, answers: string[]): Blunder | undefined {
    const trial = this.find(player, id);
    if (trial instanceof Refusal || round !== trial.rounds) return undefined;
    const next = afterRound(trial, answers);
    if (next instanceof Blunder) return next;
    this.#latest.keep(player, { id, trial: next });
  }
}
