import type { ProgramLanguage } from "../../game/bots/program.ts";
import { type Mark, SYMBOLS } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";
import javascript from "./javascript_example.txt" with { type: "text" };
import python from "./python_example.txt" with { type: "text" };

const EXAMPLES: Record<ProgramLanguage, string> = { python, javascript };

/** A bot that works, with its comments in the reader's language. Eta would lose the indentation. */
export function exampleIn(programLanguage: ProgramLanguage, language: Language): string {
  const { editor, game } = TEXTS[language];
  const key = (...marks: Mark[]): string =>
    marks.map((mark) => `"${SYMBOLS[mark]}" ${game.marks[mark]}`).join("   ");
  const comments: Record<string, string> = {
    ...editor.example,
    open: key("unknown", "miss", "clear"),
    struck: key("hit", "sunk"),
  };
  return EXAMPLES[programLanguage].replace(/@(\w+)@/g, (_, name: string) => comments[name]!);
}
