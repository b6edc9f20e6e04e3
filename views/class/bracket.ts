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
  readonly note: string;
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
  { tournament: { playoff }, ties, entries }: TournamentState,
  playerOf: (id: PlayerId) => Player,
  language: Language,
  actionFor: (tie: Tie) => string = () => "",
): string {
  if (!playoff) return "";
  const t = TEXTS[language].standings;
  const noteUnder = ({ decision, round }: Tie): string => {
    if (decision) return decision.by === "match" ? "" : t.through[decision.by];
    return playoff.unfinished && round === "final" ? t.unfinished : "";
  };
  const shown = (tie: Tie): ShownTie => ({
    live: tie.code !== null && !tie.decision,
    note: noteUnder(tie),
    action: actionFor(tie),
    sides: SEATS.map((side) => {
      const id = tie.players[side];
      return {
        seed: id === null ? "" : playoff.seeds.indexOf(id) + 1,
        player: id === null || entries.get(id) === "removed" ? null : playerOf(id),
        name: id === null
          ? "…"
          : entries.get(id) === "removed"
          ? "–"
          : nameOf(playerOf(id), language),
        score: tie.decision?.scores?.[side] ?? "",
        fate: !tie.decision ? "" : tie.decision.winner === id ? "through" : "out",
      };
    }),
  });
  const rounds = [...Map.groupBy(ties, ({ round }) => round)]
    .map(([round, its]) => ({ title: t.rounds[round], ties: its.map(shown) }));
  return bracket({ t, rounds });
}
