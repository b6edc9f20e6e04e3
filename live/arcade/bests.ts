import { beats, type Best, type GameName, type Run } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import type { ArcadeStore } from "../../store/arcade.ts";
import type { Services } from "../runtime/services.ts";

const LEADERS = 5;

/** Each player's best run of each game. */
export class Bests {
  constructor(private readonly services: Services, private readonly store: ArcadeStore) {}

  standings(player: PlayerId, game: GameName): { own: Best | undefined; leaders: Best[] } {
    return { own: this.store.bestOf(player, game), leaders: this.store.leaders(game, LEADERS) };
  }

  isImprovedBy(player: PlayerId, game: GameName, run: Run): boolean {
    const own = this.store.bestOf(player, game);
    return !own || beats(game, run, own);
  }

  /** Whatever `saveWithIt` writes is kept or lost together with the best. */
  record(player: PlayerId, game: GameName, run: Run, saveWithIt?: () => void): void {
    this.services.store.database.transaction(() => {
      this.store.setBest(player, game, run, this.services.time.wall());
      saveWithIt?.();
    });
    this.services.hub.tell(`arcade:bests:${game}`);
  }
}
