/** A reason why a task failed, in words that tell its user what to do next. */
export class ToolError extends Error {}

/** Runs a tool's main function, and shows a `ToolError` without a stack trace. */
export async function runTool(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}
