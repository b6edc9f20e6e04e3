/** Keeps the latest values made, up to `capacity` in all. Each counts as 1, unless `weigh` is given. */
export class Cache<Key, Value> {
  readonly #values = new Map<Key, Value>();
  #weight = 0;

  constructor(
    private readonly capacity: number,
    private readonly weigh: (value: Value) => number = () => 1,
  ) {}

  /** Nothing is kept for a key that has no value, so wrong guesses cannot crowd out real ones. */
  get<Made extends Value | undefined>(key: Key, make: () => Made): Value | Made {
    const known = this.#values.get(key);
    if (known !== undefined) return known;
    const made = make();
    if (made !== undefined) this.keep(key, made);
    return made;
  }

  /** The latest value stays, however heavy it is. */
  keep(key: Key, value: Value): void {
    this.forget(key);
    this.#values.set(key, value);
    this.#weight += this.weigh(value);
    while (this.#weight > this.capacity && this.#values.size > 1) {
      this.forget(this.#values.keys().next().value!);
    }
  }

  peek(key: Key): Value | undefined {
    return this.#values.get(key);
  }

  forget(key: Key): void {
    if (this.#values.has(key)) this.#weight -= this.weigh(this.#values.get(key)!);
    this.#values.delete(key);
  }

  clear(): void {
    this.#values.clear();
    this.#weight = 0;
  }
}
