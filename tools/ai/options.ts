import { readFlags, wholeNumber } from "../../cli/command_line.ts";
import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { FLEETS_REMEMBERED } from "../../game/ai/memory/memory.ts";
import { RULE_SET_NAMES, RULE_SETS, type Rules } from "../../game/rules.ts";
import { ToolError } from "../tool_error.ts";
import { REUSE_NAMES, type ReuseName, REUSES } from "./history.ts";
import { placesAlike, type Style, STYLE_NAMES, type StyleName, STYLES } from "./styles.ts";

const DEFAULT_GAMES = 2000;
const DEFAULT_SEED = 1;
const MAX_NUMBER = 1_000_000_000;

function describeStyle(name: StyleName): string {
  const { about, only }: Style = STYLES[name];
  return `  ${name.padEnd(17)}${about}${only ? ` (${only} fleets only)` : ""}`;
}

export const HELP = `Measures how well a level of the computer plays.

Usage: deno task bench:ai --level LEVEL --rules RULES [options]

  --level LEVEL    ${LEVEL_NAMES.join(", ")}
  --rules RULES    ${RULE_SET_NAMES.join(", ")}
  --games N        how many games to play (default ${DEFAULT_GAMES}; not used with --fleets)
  --style STYLE    how the target fleets are placed (default uniform)
  --fleets FILE    play each line of FILE once instead; a line is a fleet, "A1-D1 F1-H1 ... J5"
  --against LEVEL  play whole matches instead, each level hiding its own fleet
  --seen N         admiral has seen N earlier fleets of the same style (0 to ${FLEETS_REMEMBERED}; default 0)
  --reuse HOW      with --seen: the earlier fleets are the target fleet itself
  --seed N         the same seed plays the same games (default ${DEFAULT_SEED})
  --json           print only JSON
  --help

Styles:
${STYLE_NAMES.map(describeStyle).join("\n")}

Ways to reuse a fleet:
${REUSE_NAMES.map((name) => `  ${name.padEnd(17)}${REUSES[name].about}`).join("\n")}`;

export interface Options {
  readonly level: LevelName;
  readonly rules: Rules;
  readonly games: number;
  readonly style: StyleName;
  readonly fleets?: string;
  readonly against?: LevelName;
  readonly seen: number;
  readonly reuse?: ReuseName;
  readonly seed: number;
  readonly json: boolean;
}

const OPTIONS = {
  level: { type: "string" },
  rules: { type: "string" },
  games: { type: "string" },
  style: { type: "string" },
  fleets: { type: "string" },
  against: { type: "string" },
  seen: { type: "string" },
  reuse: { type: "string" },
  seed: { type: "string" },
  json: { type: "boolean" },
} as const;

export function parseOptions(args: string[]): Options {
  const flags = readFlags(args, OPTIONS, ToolError);
  const { games = `${DEFAULT_GAMES}`, seed = `${DEFAULT_SEED}` } = flags;
  const rules = RULE_SETS[oneOf(RULE_SET_NAMES, "rules", flags.rules)];
  const rivals = ["style", "fleets", "against"].filter((name) => name in flags);
  if (rivals.length > 1) {
    throw new ToolError(`--${rivals[0]} and --${rivals[1]} both choose the fleets: give only one.`);
  }
  const style = oneOf(STYLE_NAMES, "style", flags.style ?? "uniform");
  const { only }: Style = STYLES[style];
  if (only && !placesAlike(only, rules)) {
    const suited = RULE_SET_NAMES.filter((name) => placesAlike(only, RULE_SETS[name]));
    throw new ToolError(`--style ${style} needs --rules ${suited.join(" or ")}.`);
  }
  const seen = wholeNumber("--seen", flags.seen ?? "0", [0, FLEETS_REMEMBERED], ToolError);
  if (flags.reuse !== undefined && seen === 0) throw new ToolError("--reuse needs --seen.");
  if (seen > 0 && flags.against) throw new ToolError("--seen cannot be used with --against.");
  if (seen > 0 && flags.fleets && !flags.reuse) {
    throw new ToolError("--seen with --fleets needs --reuse, since a file has no style.");
  }
  return {
    level: oneOf(LEVEL_NAMES, "level", flags.level),
    rules,
    games: wholeNumber("--games", games, [1, MAX_NUMBER], ToolError),
    style,
    fleets: flags.fleets,
    against: flags.against ? oneOf(LEVEL_NAMES, "against", flags.against) : undefined,
    seen,
    reuse: flags.reuse === undefined ? undefined : oneOf(REUSE_NAMES, "reuse", flags.reuse),
    seed: wholeNumber("--seed", seed, [0, MAX_NUMBER], ToolError),
    json: flags.json ?? false,
  };
}

function oneOf<Name extends string>(names: readonly Name[], flag: string, text?: string): Name {
  const name = names.find((name) => name === text?.toLowerCase());
  if (name) return name;
  const given = text === undefined ? "is missing" : `cannot be "${text}"`;
  throw new ToolError(`--${flag} ${given}: choose from ${names.join(", ")}.`);
}
