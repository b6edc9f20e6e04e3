/** Runs a job that the server would run a step at a time. */
export function finish(steps) {
  while (true) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}
