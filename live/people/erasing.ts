import type { ClassId } from "../../game/player.ts";
import type { Registry } from "../matches/registry.ts";
import type { Services } from "../runtime/services.ts";
import type { WorkQueue } from "../runtime/work_queue.ts";
import { FRESH_ROOM, type Settings } from "../settings.ts";
import type { Lessons } from "./lessons.ts";
import type { Players } from "./players.ts";

/** So many are deleted with the names, which is all of them in a small room. */
const MATCHES_AT_ONCE = 100;
/** About two milliseconds of deleting. */
const MATCHES_PER_SLICE = 10;

/** Erases a class, or everything. The names go at once, and the matches follow while play goes on. */
export class Erasing {
  #busy = false;

  constructor(
    private readonly services: Services,
    private readonly settings: Settings,
    private readonly players: Players,
    private readonly registry: Registry,
    private readonly lessons: Lessons,
    private readonly workQueue: WorkQueue,
  ) {}

  eraseClass(id: ClassId): void {
    const { store } = this.services;
    this.#erase(() =>
      this.lessons.without(id, () => {
        store.scrubs.ofClass(id);
        store.eraseClass(id);
      })
    );
  }

  eraseEverything(): void {
    this.#erase(() => {
      this.lessons.end();
      this.services.store.scrubs.ofEverything();
      this.services.store.erase();
      this.settings.change(FRESH_ROOM);
    });
  }

  /** Also takes up what a restart or a full disk cut short. */
  tick(): void {
    if (this.#busy || !this.services.store.hasErasedMatches) return;
    this.#busy = true;
    this.workQueue.finish(this.#deleteTheRest(), "erasing")
      .catch(this.services.report).finally(() => this.#busy = false);
  }

  #erase(write: () => void): void {
    const { commit, store, scrub } = this.services;
    commit((change) => {
      write();
      store.deleteErasedMatches(MATCHES_AT_ONCE);
      this.players.allChanged();
      change.remember(() => this.registry.forgetEnded());
      change.tell("classes", "erased");
    });
    scrub();
    this.tick();
  }

  *#deleteTheRest(): Generator<void, void> {
    const { commit, store, scrub } = this.services;
    while (store.hasErasedMatches) yield commit(() => store.deleteErasedMatches(MATCHES_PER_SLICE));
    scrub();
  }
}
