import { type Program, PROGRAM_LANGUAGES, type ProgramLanguage } from "../../game/bots/program.ts";
import { TEST_FLEETS } from "../../game/bots/trial.ts";
import type { Player } from "../../game/player.ts";
import { BASIC_RULE_SETS } from "../../game/rules.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { say, TEXTS, type Texts } from "../texts.ts";
import source from "./editor.eta" with { type: "text" };
import { exampleIn } from "./examples.ts";
import { editorFile, runtimeOf } from "./files.ts";
import { renderInvitation } from "./trial.ts";

/** The page's script fills these in. */
const BLANKS = { line: "{line}", message: "{message}", name: "{name}", seconds: "{seconds}" };

const editor = template<{
  t: Texts["editor"];
  writer: Player;
  program: Program;
  example: string;
  tabs: { path: string; name: string; current: boolean }[];
  rules: [string, string][];
  fleets: number;
  invitation: string;
  scriptTexts: string;
  runtime: string;
  loading: string;
  draftKey: string;
  file: typeof editorFile;
}>(source);

export function editorPath(language: ProgramLanguage): string {
  return `/bots/editor?language=${language}`;
}

export function editorPage(writer: Player, program: Program, language: Language): Page {
  const { editor: t, game } = TEXTS[language];
  const texts = { ...t.page, tooOld: t.tooOld[program.language] };
  const scriptTexts = Object.entries(texts).map(([name, text]) => [name, say(text, BLANKS)]);
  const body = editor({
    t,
    writer,
    program,
    example: exampleIn(program.language, language),
    tabs: PROGRAM_LANGUAGES.map((each) => ({
      path: editorPath(each),
      name: t.languages[each],
      current: each === program.language,
    })),
    rules: BASIC_RULE_SETS.map((name) => [name, game.rules[name]]),
    fleets: TEST_FLEETS,
    invitation: renderInvitation(program.revision === 0, language),
    scriptTexts: JSON.stringify(Object.fromEntries(scriptTexts)),
    runtime: JSON.stringify(runtimeOf(program.language)),
    loading: t.loading({ language: t.languages[program.language] }),
    // With the name, because an id is given out again after a restore.
    draftKey: `program ${writer.id} ${writer.name} ${program.language}`,
    file: editorFile,
  });
  return { kind: "editor", title: t.title, body };
}
