import type { ChatMessage, Phrase } from "../../game/chat.ts";
import type { PlayerId } from "../../game/player.ts";
import { isAgainstComputer, playersOf } from "../../game/position.ts";
import { type MaybeRefusal, Refusal } from "../../game/refusal.ts";
import { parseMessage } from "../../game/text.ts";
import type { Players } from "../people/players.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";
import type { Registry } from "./registry.ts";

const LINES_PER_MATCH = 50;
const LINES_FOR_HOST = 100;

/** The two players' conversation. It lives outside the match's log, and outlasts the match. */
export class Chat {
  constructor(
    private readonly services: Services,
    private readonly registry: Registry,
    private readonly players: Players,
    private readonly settings: Settings,
    private readonly limits: Limits,
  ) {}

  /**
   * This lesson's lines, newest first: next week it may be a classmate who picks this name. Null for
   * spectators, and where there is nobody at another screen to read it.
   */
  read(player: PlayerId, code: string): ChatMessage[] | null {
    const live = this.registry.find(code);
    if (live instanceof Refusal || live.match.seatOf(player) === null) return null;
    if (isAgainstComputer(live.match.position) || live.match.setup.oneScreen) return null;
    return this.services.store.chat.ofMatch(code, this.#lesson, LINES_PER_MATCH);
  }

  /** All of today's class's, newest first. */
  readAsHost(): ChatMessage[] {
    return this.services.store.chat.ofClass(this.settings.classId, LINES_FOR_HOST);
  }

  clear(): void {
    const { commit, store, scrub } = this.services;
    commit((change) => {
      store.scrubs.ofChat(store.chat.clear(this.settings.classId));
      change.tell("chat", "chat-cleared");
    });
    scrub();
  }

  write(author: PlayerId, code: string, typed: string): MaybeRefusal {
    if (this.settings.current.chat === "phrases") return new Refusal("phrases-only");
    const text = parseMessage(typed);
    return text instanceof Refusal ? text : this.#post({ author, code, text, isPhrase: false });
  }

  say(author: PlayerId, code: string, phrase: Phrase): MaybeRefusal {
    return this.#post({ author, code, text: phrase, isPhrase: true });
  }

  get #lesson(): number | null {
    return this.settings.current.lesson?.id ?? null;
  }

  #post(message: Omit<ChatMessage, "id">): MaybeRefusal {
    const { author, code } = message;
    const live = this.registry.find(code);
    if (live instanceof Refusal) return live;
    if (live.match.seatOf(author) === null) return new Refusal("not-seated");
    const alone = playersOf(live.match.position).length < 2 || live.match.setup.oneScreen;
    if (alone || this.settings.current.chat === "off") return new Refusal("chat-closed");
    if (this.players.get(author).muted) return new Refusal("muted");
    if (!this.limits.allows("messagesPerPlayer", author)) return new Refusal("too-fast");
    const { commit, store, time } = this.services;
    commit((change) => {
      store.chat.add(message, this.#lesson, time.wall());
      change.tell(`chat:${code}`, "chat");
    });
  }
}
