import type { Player, PlayerId } from "../../game/player.ts";
import { lastPlayAt } from "../../game/plays/play.ts";
import { scoreOf } from "../../game/position.ts";
import { fleetSize } from "../../game/rules.ts";
import { bySeat, other, type Seat, SEATS } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./duel.eta" with { type: "text" };

interface Shooter {
  readonly id: string;
  readonly player: Player;
  readonly name: string;
  readonly score: number;
  readonly caption: string;
  readonly active: boolean;
  readonly board: string;
}

const duel = template<{ t: Texts["wall"]; sides: Shooter[] }>(source);

/**
 * Each player stands over the waters that they fire at. It is drawn from the position alone, so no
 * fleet can reach a wall that the players can see.
 */
export function renderDuel(
  match: Pick<MatchView, "setup" | "position"> | undefined,
  playerOf: (id: PlayerId) => Player,
  language: Language,
): string {
  const t = TEXTS[language].wall;
  if (!match) return duel({ t, sides: [] });
  const { setup, position } = match;
  const players = bySeat((seat) => playerOf(position.sides[seat].player!.id));
  const names = bySeat((seat) => nameOf(players[seat], language));

  function shooter(seat: Seat): Shooter {
    const { waters } = position.sides[other(seat)];
    const target = { name: names[other(seat)] };
    const won = position.outcome?.winner === seat;
    const board = renderBoard({
      id: `${setup.code}-${other(seat)}`,
      label: TEXTS[language].match.watersOf(target),
      waters,
      ships: waters.sunk,
      slots: fleetSize(setup.rules),
      clickable: false,
      axes: setup.rules.axes,
      last: lastPlayAt(position, other(seat)),
    }, language);
    return {
      id: `shooter-${setup.code}-${seat}`,
      player: players[seat],
      name: names[seat],
      score: scoreOf(position, seat),
      caption: won ? t.winner : position.phase === "placing" ? t.placing : t.firesAt(target),
      active: won || position.turn === seat,
      board,
    };
  }
  return duel({ t, sides: SEATS.map(shooter) });
}
