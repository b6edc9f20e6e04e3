import { beats, type Best, type GameName, type Leader, type Run } from "../../game/arcade/best.ts";
import type { PlayerId } from "../../game/player.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";

const LEADERS = 5;

/** Each player's best run of each game. */
export class Bests {
  constructor(private readonly services: Services, private readonly players: Players) {}

  standings(player: PlayerId, game: GameName): { own: Best | undefined; leaders: Leader[] } {
    const { arcade } = this.services.store;
    const leaders = arcade.leaders(game, this.players.get(player).classId, LEADERS)
      .map((best) => ({ ...best, holder: this.players.get(best.player) }));
    return { own: arcade.bestOf(player, game), leaders };
  }

  isImprovedBy(player: PlayerId, game: GameName, run: Run): boolean {
    const own = this.services.store.arcade.bestOf(player, game);
    return !own || beats(game, run, own);
  }

  record(player: PlayerId, game: GameName, run: Run): void {
    const { commit, store, time } = this.services;
    commit((change) => {
      store.arcade.setBest(player, game, run, time.wall());
      change.tell(`arcade:bests:${game}`);
    });
  }
}
