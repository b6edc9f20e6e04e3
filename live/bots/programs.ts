import { MAX_PROGRAM_BYTES, type Program, type ProgramLanguage } from "../../game/bots/program.ts";
import type { PlayerId } from "../../game/player.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import type { Services } from "../runtime/services.ts";

/** Ten for each of 400 players. */
const MOST_PAGES = 4000;

/** What people have written in the editor. */
export class Programs {
  /** Whose each open page is, the latest last. */
  readonly #writers = new Map<string, PlayerId>();

  constructor(private readonly services: Services) {}

  find(player: PlayerId, language: ProgramLanguage): Program | undefined {
    return this.services.store.programs.find(player, language);
  }

  lastLanguage(player: PlayerId): ProgramLanguage {
    return this.services.store.programs.lastLanguage(player) ?? "python";
  }

  notePage(tab: string, writer: PlayerId): void {
    this.#writers.delete(tab);
    this.#writers.set(tab, writer);
    if (this.#writers.size > MOST_PAGES) this.#writers.delete(this.#writers.keys().next().value!);
  }

  writerAt(tab: string): PlayerId | undefined {
    return this.#writers.get(tab);
  }

  forgetPage(tab: string): void {
    this.#writers.delete(tab);
  }

  /**
   * `edited` has the revision that its page was loaded with. A page may write over that and over
   * its own saves, so a tab that was left open cannot wipe out what was written in another.
   */
  save(player: PlayerId, edited: Program): MaybeRefusal {
    if (new TextEncoder().encode(edited.source).length > MAX_PROGRAM_BYTES) {
      return new Refusal("body-too-large", String(MAX_PROGRAM_BYTES));
    }
    const saved = this.find(player, edited.language);
    if (saved && saved.revision !== edited.revision && saved.tab !== edited.tab) {
      return new Refusal("page-outdated");
    }
    const { commit, store, time } = this.services;
    const revision = (saved?.revision ?? 0) + 1;
    commit(() => store.programs.save(player, { ...edited, revision }, time.wall()));
  }
}
