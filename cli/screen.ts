export interface Screen {
  readonly columns: number;
}

/** The terminal that output goes to; null for a file or a pipe, where pictures are only noise. */
export function currentScreen(): Screen | null {
  if (!Deno.stdout.isTerminal() || Deno.env.get("TERM") === "dumb") return null;
  return { columns: columns() || 80 };
}

function columns(): number | undefined {
  try {
    return Deno.consoleSize().columns;
  } catch {
    return undefined;
  }
}
