// `deno test` starts files in an order of its own, so a slow one could be the last to begin.

export interface Outcome {
  readonly passed: boolean;
  readonly output: string;
}

/**
 * Runs the batches in order, `jobs` at a time, and says whether all passed. The output of those that
 * failed comes last, where it is seen.
 */
export async function runBatches(
  batches: readonly (readonly string[])[],
  jobs: number,
  run: (files: readonly string[]) => Promise<Outcome>,
  print: (text: string) => void,
): Promise<boolean> {
  const waiting = batches.values();
  const failures: string[] = [];
  await Promise.all(Array.from({ length: jobs }, async () => {
    for (const files of waiting) {
      const { passed, output } = await run(files);
      if (passed) print(output);
      else failures.push(`${output}\nFailed: ${files.join(" ")}`);
    }
  }));
  for (const failure of failures) print(failure);
  return failures.length === 0;
}
