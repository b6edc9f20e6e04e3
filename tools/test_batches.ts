// `deno test` starts files in an order of its own, so a slow one could be the last to begin.

export interface Outcome {
  readonly passed: boolean;
  readonly output: string;
}

/**
 * Runs the batches in order, `jobs` at a time, and says whether all passed. The output of those that
 * failed is repeated at the end, where it is seen.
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
      print(`Starting ${files.join(" ")}`);
      const { passed, output } = await run(files);
      print(output);
      if (!passed) failures.push(output);
    }
  }));
  for (const failure of failures) print(failure);
  return failures.length === 0;
}
