import { teamOf, teamScore } from "../../game/melee.ts";
import { verdictFor } from "../../game/outcome.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { lastPlayAt } from "../../game/plays/play.ts";
import { scoreOf } from "../../game/position.ts";
import { fleetSize } from "../../game/rules.ts";
import { bySeat, other, type Seat, seatsOf } from "../../game/seat.ts";
import type { MatchView } from "../../game/view.ts";
import { nameAt } from "../format.ts";
import type { Language } from "../language.ts";
import { renderBoard } from "../match/board.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./battle.eta" with { type: "text" };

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
 * Each of two players stands over the waters that they fire at, and each captain of a melee over
 * their own. It is drawn from the position alone, so no
 * fleet can reach a wall that the players can see.
 */
export function renderBattle(
  match: Pick<MatchView, "setup" | "position"> | undefined,
  playerOf: (id: PlayerId) => Player,
  language: Language,
): string {
  const t = TEXTS[language].wall;
  if (!match) return duel({ t, sides: [] });
  const { setup, position } = match;
  const { sides, melee, outcome } = position;
  const players = bySeat((seat) => playerOf(sides[seat].player!.id), sides.length);
  const names = bySeat((seat) => nameAt({ setup, players, language }, seat), sides.length);

  function captionOf(seat: Seat): string {
    if (position.phase === "placing") return t.placing;
    if (!melee) return t.firesAt({ name: names[other(seat)] });
    const team = melee.teams
      ? `${t.team({ number: teamOf(seat) + 1, score: teamScore(position, teamOf(seat)) })} · `
      : "";
    return team + t.shipsLeft({ count: fleetSize(setup.rules) - sides[seat].waters.sunk.length });
  }

  function shooter(seat: Seat): Shooter {
    const owner = melee ? seat : other(seat);
    const { waters } = sides[owner];
    const won = outcome !== null && verdictFor(seat, outcome) === "win";
    const board = renderBoard({
      id: `${setup.code}-${owner}`,
      label: TEXTS[language].match.watersOf({ name: names[owner] }),
      waters,
      ships: waters.sunk,
      slots: fleetSize(setup.rules),
      clickable: false,
      axes: setup.rules.axes,
      last: lastPlayAt(position, owner),
    }, language);
    return {
      id: `shooter-${setup.code}-${seat}`,
      player: players[seat],
      name: names[seat],
      score: scoreOf(position, seat),
      caption: won ? t.winner : captionOf(seat),
      active: won || position.turn === seat,
      board,
    };
  }
  return duel({ t, sides: seatsOf(position).map(shooter) });
}
