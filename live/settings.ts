import type { ChatMode } from "../game/chat.ts";
import type { PlayClock } from "./runtime/play_clock.ts";
import type { Services } from "./runtime/services.ts";

/** What the host has decided for the room. */
export interface RoomSettings {
  readonly paused: boolean;
  readonly admitting: boolean;
  readonly chat: ChatMode;
  readonly announcement: string;
  /** The tournament on show, running or ended. */
  readonly tournament: number | null;
  readonly hostHash: string | null;
}

export const FRESH_ROOM: Omit<RoomSettings, "hostHash"> = {
  paused: false,
  admitting: true,
  chat: "free",
  announcement: "",
  tournament: null,
};

export class Settings {
  #current: RoomSettings;

  constructor(private readonly services: Services, private readonly playClock: PlayClock) {
    this.#current = { ...FRESH_ROOM, hostHash: null, ...services.store.settings.read() };
    playClock.setPaused(this.#current.paused);
  }

  get current(): RoomSettings {
    return this.#current;
  }

  change(changes: Partial<RoomSettings>): void {
    this.services.commit((change) => {
      this.services.store.settings.write(changes);
      change.remember(() => {
        this.#current = { ...this.#current, ...changes };
        this.playClock.setPaused(this.#current.paused);
      });
      change.tell("settings");
    });
  }
}
