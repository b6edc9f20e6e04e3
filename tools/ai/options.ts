import { parseArgs } from "node:util";
import { LEVEL_NAMES, type LevelName } from "../../game/ai/levels.ts";
import { RULE_NAMES, RULES, type Rules } from "../../game/rules.ts";
import { ToolError } from "../tool_error.ts";
import { type Style, STYLE_NAMES, type StyleName, STYLES } from "./styles.ts";

const DEFAULT_GAMES = 2000;
const DEFAULT_SEED = 1;
const MAX_NUMBER = 1_000_000_000;

function describeStyle(name: StyleName): string {
  const { about, only }: Style = STYLES[name];
  return `  ${name.padEnd(17)}${about}${only ? ` (${only} only)` : ""}`;
}

export const HELP = `Measures how well a level of the computer plays.

Usage: deno task bench:ai --level LEVEL --rules RULES [options]

  --level LEVEL    ${LEVEL_NAMES.join(", ")}
  --rules RULES    ${RULE_NAMES.join(", ")}
  --games N        how many games to play (default ${DEFAULT_GAMES}; not used with --fleets)
  --style STYLE    how the target fleets are placed (default uniform)
  --fleets FILE    play each line of FILE once instead; a line is a fleet, "A1-D1 F1-H1 ... J5"
  --against LEVEL  play whole matches instead, each level hiding its own fleet
  --seed N         the same seed plays the same games (default ${DEFAULT_SEED})
  --json           print only JSON
  --help

Styles:
${STYLE_NAMES.map(describeStyle).join("\n")}`;

export interface Options {
  readonly level: LevelName;
  readonly rules: Rules;
  readonly games: number;
  readonly style: StyleName;
  readonly fleets?: string;
  readonly against?: LevelName;
  readonly seed: number;
  readonly json: boolean;
}

const VALUE_FLAGS = ["level", "rules", "games", "style", "fleets", "against", "seed"];

export function parseOptions(args: string[]): Options {
  const flags = readFlags(args);
  const rules = RULES[oneOf(RULE_NAMES, "rules", flags.get("rules"))];
  const rivals = ["style", "fleets", "against"].filter((name) => flags.has(name));
  if (rivals.length > 1) {
    throw new ToolError(`--${rivals[0]} and --${rivals[1]} both choose the fleets: give only one.`);
  }
  const style = oneOf(STYLE_NAMES, "style", flags.get("style") ?? "uniform");
  const { only = rules.name }: Style = STYLES[style];
  if (only !== rules.name) throw new ToolError(`--style ${style} needs --rules ${only}.`);
  return {
    level: oneOf(LEVEL_NAMES, "level", flags.get("level")),
    rules,
    games: wholeNumber("games", flags.get("games") ?? `${DEFAULT_GAMES}`, 1),
    style,
    fleets: flags.get("fleets"),
    against: flags.has("against") ? oneOf(LEVEL_NAMES, "against", flags.get("against")) : undefined,
    seed: wholeNumber("seed", flags.get("seed") ?? `${DEFAULT_SEED}`, 0),
    json: flags.has("json"),
  };
}

function readFlags(args: string[]): Map<string, string> {
  const options = Object.fromEntries(
    VALUE_FLAGS.map((name) => [name, { type: "string" } as const]),
  );
  const flags = new Map<string, string>();
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option-terminator") continue;
    if (token.kind === "positional") throw new ToolError(`"${token.value}" belongs to no flag.`);
    const { name, rawName, value = "" } = token;
    if (!VALUE_FLAGS.includes(name) && name !== "json") {
      throw new ToolError(`There is no flag ${rawName}; --help lists them.`);
    }
    if (name !== "json" && (value === "" || value.startsWith("--"))) {
      throw new ToolError(`${rawName} needs a value.`);
    }
    flags.set(name, value);
  }
  return flags;
}

function oneOf<Name extends string>(names: readonly Name[], flag: string, text?: string): Name {
  const name = names.find((name) => name === text?.toLowerCase());
  if (name) return name;
  const given = text === undefined ? "is missing" : `cannot be "${text}"`;
  throw new ToolError(`--${flag} ${given}: choose from ${names.join(", ")}.`);
}

function wholeNumber(flag: string, text: string, least: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= MAX_NUMBER) return number;
  throw new ToolError(
    `--${flag} cannot be "${text}": give a whole number from ${least} to ${MAX_NUMBER}.`,
  );
}
