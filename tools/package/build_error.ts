/** A reason why a build failed, in words that tell the builder what to do next. */
export class BuildError extends Error {}

/** Runs a tool's main function, and shows a `BuildError` without a stack trace. */
export async function runTool(main: () => void | Promise<void>): Promise<void> {
  try {
    await main();
  } catch (error) {
    if (!(error instanceof BuildError)) throw error;
    console.error(error.message);
    Deno.exit(1);
  }
}
