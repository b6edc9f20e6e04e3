/** Keeps the latest `capacity` values made. */
export class Cache<Key, Value> {
  readonly #values = new Map<Key, Value>();

  constructor(private readonly capacity: number) {}

  /** Nothing is kept for a key that has no value, so wrong guesses cannot crowd out real ones. */
  get<Made extends Value | undefined>(key: Key, make: () => Made): Value | Made {
    const known = this.#values.get(key);
    if (known !== undefined) return known;
    const made = make();
    if (made !== undefined) this.keep(key, made);
    return made;
  }

  keep(key: Key, value: Value): void {
    this.#values.set(key, value);
    if (this.#values.size > this.capacity) this.#values.delete(this.#values.keys().next().value!);
  }

  peek(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  forget(key: Key): void {
    this.#values.delete(key);
  }

  clear(): void {
    this.#values.clear();
  }
}
