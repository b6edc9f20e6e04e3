// Reads the flags of the server and of every task.
import { parseArgs } from "node:util";
import { words } from "./words.ts";

type Options = Record<string, { readonly type: "string" | "boolean"; readonly short?: string }>;
type Values<Known extends Options> = {
  readonly [Name in keyof Known]?: Known[Name]["type"] extends "string" ? string : true;
};
/** The kind of error that the caller shows without a stack trace. */
type Complaint = new (sentence: string) => Error;

export function readFlags<const Known extends Options>(
  args: readonly string[],
  options: Known,
  Complaint: Complaint,
): Values<Known> {
  // Not strict, because Node's own messages run to several sentences.
  const { values, tokens } = parseArgs({
    args: args.filter((arg) => arg !== "--"),
    options: options as Options,
    strict: false,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind === "positional") {
      throw new Complaint(words.flags.stray({ value: token.value }));
    }
    if (token.kind !== "option") continue;
    const { name, rawName: flag, value } = token;
    if (!Object.hasOwn(options, name)) {
      throw new Complaint(words.flags.unknown({ flag }));
    }
    if (options[name]?.type === "boolean") {
      if (value !== undefined) throw new Complaint(words.flags.takesNoValue({ flag }));
    } else if (!value || value.startsWith("--")) {
      throw new Complaint(words.flags.needsValue({ flag }));
    }
  }
  return values as Values<Known>;
}

export function wholeNumber(
  flag: string,
  text: string,
  [least, most]: readonly [number, number],
  Complaint: Complaint,
): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= least && number <= most) return number;
  throw new Complaint(words.flags.notWhole({ flag, text, least, most }));
}
