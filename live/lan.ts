import type { Cancel } from "./runtime/time.ts";

/** Of the name that a host gives the room. */
export const MOST_NAME_LETTERS = 40;

/** An Armada that answered a search. Anyone can answer, so all but `origin` is only a claim. */
export interface Neighbour {
  readonly origin: string;
  /** What its host has called it; empty if nothing. */
  readonly name: string;
}

export interface LanState {
  /** The address that outlasts the numeric one, such as `http://armada.local:1234`. */
  readonly lastingAddress: string | null;
  /** Known only to a server that began by finding none, as a pupil's who came early does. */
  readonly neighbours: readonly Neighbour[];
  /** Set while others have had time to connect, and none has. */
  readonly unreached: { readonly os: string; readonly port: number } | null;
}

/** What the process has learnt of its network, for pages to show. None of it is stored. */
export class Lan {
  #state: LanState = { lastingAddress: null, neighbours: [], unreached: null };
  readonly #watchers = new Set<() => void>();

  get state(): LanState {
    return this.#state;
  }

  update(changes: Partial<LanState>): void {
    const next = { ...this.#state, ...changes };
    if (JSON.stringify(next) === JSON.stringify(this.#state)) return;
    this.#state = next;
    for (const changed of this.#watchers) changed();
  }

  readonly watch = (changed: () => void): Cancel => {
    this.#watchers.add(changed);
    return () => this.#watchers.delete(changed);
  };
}
