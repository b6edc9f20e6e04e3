export type Cancel = () => void;

/** The server's only source of time, so that tests can move it by hand. */
export interface Time {
  /** The time of day, in milliseconds since 1970. It may jump. */
  wall(): number;
  /** Milliseconds from some fixed moment. It never goes back. */
  monotonic(): number;
  after(ms: number, action: () => void): Cancel;
}

export const systemTime: Time = {
  wall: () => Date.now(),
  monotonic: () => performance.now(),
  after(ms, action): Cancel {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

/** Whole milliseconds that never go back, and carry on from about the same place after a restart. */
export function steadyClock(time: Time): () => number {
  const epoch = time.wall() - time.monotonic();
  return () => Math.floor(epoch + time.monotonic());
}
