const FLUSH_EVERY_MS = 1000;

/**
 * Forces the write-ahead log to the disk every second, off the main thread, which bounds what a
 * power cut can cost. SQLite holds no lock on this file, so a second handle is safe.
 */
export function flushRegularly(
  logPath: string,
  report: (error: unknown) => void,
): () => Promise<void> {
  const log = Deno.openSync(logPath, { write: true });
  let flushing: Promise<void> | undefined;
  const timer = setInterval(() => {
    flushing ??= log.syncData().catch(report).finally(() => flushing = undefined);
  }, FLUSH_EVERY_MS);
  return async () => {
    clearInterval(timer);
    await flushing;
    log.close();
  };
}
