import type { Phrase } from "../../game/chat.ts";
import { Refusal } from "../../game/refusal.ts";
import { parseMessage } from "../../game/text.ts";
import type { Services } from "../runtime/services.ts";
import type { Limits } from "../runtime/limits.ts";
import type { Chair } from "./matches.ts";
import type { Players } from "../people/players.ts";
import type { Settings } from "../settings.ts";

/** The two players' conversation. It lives outside the match's log, and outlasts the match. */
export class Chat {
  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly settings: Settings,
    private readonly limits: Limits,
  ) {}

  write(chair: Chair, typed: string): Refusal | undefined {
    if (this.settings.current.chat === "phrases") return new Refusal("phrases-only");
    const text = parseMessage(typed);
    return text instanceof Refusal ? text : this.#post(chair, text, false);
  }

  say(chair: Chair, phrase: Phrase): Refusal | undefined {
    return this.#post(chair, phrase, true);
  }

  #post({ table, player }: Chair, text: string, isPhrase: boolean): Refusal | undefined {
    const alone = table.match.position.sides[1].player === null;
    if (alone || this.settings.current.chat === "off") return new Refusal("chat-closed");
    if (this.players.get(player).muted) return new Refusal("muted");
    if (!this.limits.allows("messagesPerPlayer", player)) return new Refusal("too-fast");
    const { store, hub, time } = this.services;
    store.chat.add({ code: table.code, author: player, text, isPhrase }, time.wall());
    hub.tell(`chat:${table.code}`);
    hub.tell("chat");
  }
}
