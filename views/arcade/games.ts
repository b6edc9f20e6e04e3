import type { GameName } from "../../game/arcade/best.ts";
import type { Language } from "../language.ts";
import { puzzleText } from "../text/arcade_puzzle.ts";
import { riverText } from "../text/arcade_river.ts";
import { suppliesText } from "../text/arcade_supplies.ts";

/** What the pages round a game say about it. */
export interface Billing {
  readonly title: string;
  readonly teaser: string;
  readonly help: readonly string[];
  readonly figure: (figure: number) => string;
}

export const BILLINGS: Record<GameName, Record<Language, Billing>> = {
  puzzle: puzzleText,
  river: riverText,
  supplies: suppliesText,
};
