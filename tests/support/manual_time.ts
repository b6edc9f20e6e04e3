/** A clock that moves only when a test moves it. */
export class ManualTime {
  #monotonic = 0;
  #wall = new Date(2030, 0, 15, 9, 0).getTime();
  #timers = new Set();

  wall = () => this.#wall;
  monotonic = () => this.#monotonic;

  after(ms, action) {
    const timer = { at: this.#monotonic + ms, action };
    this.#timers.add(timer);
    return () => this.#timers.delete(timer);
  }

  /** Lets time pass, with each timer firing at its own moment. */
  advance(ms) {
    const end = this.#monotonic + ms;
    while (true) {
      let next;
      for (const timer of this.#timers) {
        if (timer.at <= end && (!next || timer.at < next.at)) next = timer;
      }
      const step = Math.max(0, (next?.at ?? end) - this.#monotonic);
      this.jump({ wall: step, monotonic: step });
      if (!next) return;
      this.#timers.delete(next);
      next.action();
    }
  }

  /** Moves the clocks with no timer firing, as sleep or a corrected system clock does. */
  jump({ wall = 0, monotonic = 0 }) {
    this.#wall += wall;
    this.#monotonic += monotonic;
  }
}
