import type { Player, PlayerId } from "../../game/player.ts";
import { SEATS } from "../../game/seat.ts";
import type { TournamentState } from "../../game/tournament.ts";
import type { Tie } from "../../game/tournaments/playoff.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./bracket.eta" with { type: "text" };

interface ShownTie {
  readonly live: boolean;
  readonly bySeed: boolean;
  readonly action: string;
  readonly sides: {
    seed: number | "";
    player: Player | null;
    name: string;
    score: number | "";
    fate: string;
  }[];
}

const bracket = template<{ t: Texts["standings"]; rounds: { title: string; ties: ShownTie[] }[] }>(
  source,
);

/** `actionFor` gives the markup that goes under a tie. Empty if there is no play-off. */
export function renderBracket(
  { tournament: { playoff }, ties }: TournamentState,
  playerOf: (id: PlayerId) => Player,
  language: Language,
  actionFor: (tie: Tie) => string = () => "",
): string {
  if (!playoff) return "";
  const t = TEXTS[language].standings;
  const shown = (tie: Tie): ShownTie => ({
    live: tie.code !== null && !tie.decision,
    bySeed: tie.decision?.bySeed ?? false,
    action: actionFor(tie),
    sides: SEATS.map((side) => {
      const id = tie.players[side];
      return {
        seed: id === null ? "" : playoff.seeds.indexOf(id) + 1,
        player: id === null ? null : playerOf(id),
        name: id === null ? "…" : nameOf(playerOf(id), language),
        score: tie.decision?.scores[side] ?? "",
        fate: !tie.decision ? "" : tie.decision.winner === id ? "through" : "out",
      };
    }),
  });
  const rounds = [...Map.groupBy(ties, ({ round }) => round)]
    .map(([round, its]) => ({ title: t.rounds[round], ties: its.map(shown) }));
  return bracket({ t, rounds });
}
