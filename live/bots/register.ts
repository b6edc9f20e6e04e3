import type { BotRecord } from "../../game/bots/record.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { parseName } from "../../game/text.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";

/** Which bots there are, and whose. */
export class BotRegister {
  constructor(private readonly services: Services, private readonly players: Players) {}

  records(limit: number, offset: number): BotRecord[] {
    return this.services.store.bots.records(limit, offset);
  }

  ownedBy(owner: PlayerId): Player | undefined {
    const id = this.services.store.bots.ownedBy(owner);
    return id === undefined ? undefined : this.players.find(id);
  }

  /**
   * A person's one bot, made or signed in again if need be. Its token is given to nobody: the
   * editor's routes act for it. The owner has been admitted, so a closed room does not stop it.
   */
  signInFor(owner: Player): Player | Refusal {
    const bot = this.ownedBy(owner.id);
    if (bot?.signedIn || bot?.removed) return bot;
    const name = this.#freeName(owner.name);
    if (bot) return this.players.rename(bot.id, name) ?? this.players.get(bot.id);
    const signIn = this.services.commit(() => {
      const signIn = this.players.enrol("bot", name);
      if (!(signIn instanceof Refusal)) this.services.store.bots.setOwner(signIn.id, owner.id);
      return signIn;
    });
    return signIn instanceof Refusal ? signIn : this.players.get(signIn.id);
  }

  /** `Sari-bot`, or else `Sari-bot2` and so on, with as much of the name as fits. */
  #freeName(ownerName: string): string {
    const letters = [...new Intl.Segmenter().segment(ownerName)].map(({ segment }) => segment);
    for (let number = 1;;) {
      const name = parseName(`${letters.join("")}-bot${number > 1 ? number : ""}`);
      if (name instanceof Refusal) letters.pop();
      else if (this.players.byName(name)) number++;
      else return name;
    }
  }
}
