// What the computer has seen of a player before the fleet that it is measured on.
import { imageOfLayout, symmetriesOf } from "../../game/ai/symmetry.ts";
import { completeFleet } from "../../game/deal.ts";
import type { Fleet, Layout } from "../../game/fleet.ts";
import { pick, type Random, shuffled } from "../../game/random.ts";
import type { Rules } from "../../game/rules.ts";

interface Reuse {
  readonly about: string;
  /** Makes the earlier fleets, one a call. */
  readonly earlier: (fleet: Fleet, rules: Rules, random: Random) => () => Layout;
}

const SHIPS_MOVED = 2;

function turned(fleet: Fleet, rules: Rules, random: Random): Layout {
  return imageOfLayout(fleet, pick(symmetriesOf(rules.size).slice(1), random));
}

export const REUSES = {
  "same": { about: "the same fleet each time", earlier: (fleet) => () => fleet },
  "turned": {
    about: "mirrored or turned afresh each time",
    earlier: (fleet, rules, random) => () => turned(fleet, rules, random),
  },
  "turned-now": {
    about: "the same until now, and mirrored or turned for this game",
    earlier(fleet, rules, random) {
      const before = turned(fleet, rules, random);
      return () => before;
    },
  },
  "moved": {
    about: `${SHIPS_MOVED} of its ships elsewhere each time`,
    earlier: (fleet, rules, random) => () =>
      completeFleet(shuffled(fleet, random).slice(SHIPS_MOVED), rules, random)!,
  },
} as const satisfies Record<string, Reuse>;

export type ReuseName = keyof typeof REUSES;
export const REUSE_NAMES = Object.keys(REUSES) as ReuseName[];
