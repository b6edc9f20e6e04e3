import type { BotRecord } from "../../game/bots/record.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { Refusal } from "../../game/refusal.ts";
import { nameKey, parseName } from "../../game/text.ts";
import type { Players } from "../people/players.ts";
import type { Services } from "../runtime/services.ts";
import type { Settings } from "../settings.ts";

/** Which bots there are, and whose. */
export class BotRegister {
  constructor(
    private readonly services: Services,
    private readonly players: Players,
    private readonly settings: Settings,
  ) {
    players.followRenames((id, name) => this.#followName(id, name));
  }

  /** Of today's class. */
  records(limit: number, offset: number): BotRecord[] {
    return this.services.store.record.bots(this.settings.classId, limit, offset);
  }

  ownedBy(owner: PlayerId): Player | undefined {
    const id = this.services.store.bots.ownedBy(owner);
    return id === undefined ? undefined : this.players.find(id);
  }

  /**
   * A person's one bot, which follows their name and their class. It has no token: the editor's
   * routes act for it. The owner has been admitted, so a closed room does not stop it.
   */
  signInFor(owner: Player): Player | Refusal {
    const { commit, store } = this.services;
    const known = this.ownedBy(owner.id);
    if (known?.removed) return known;
    const name = known?.nameFixed
      ? this.players.getForHost(known.id).name
      : this.#freeName(owner.name, known?.id);
    if (known?.signedIn && known.name === name) return known;
    const id = commit(() => {
      const id = known?.id ?? store.players.add("bot", name, owner.classId);
      if (!known) store.bots.setOwner(id, owner.id);
      return this.players.holdName(id, name) ?? id;
    });
    return id instanceof Refusal ? id : this.players.get(id);
  }

  /** In the commit that renames its owner, so that a rude name does not live on in a bot. */
  #followName(owner: PlayerId, ownerName: string): void {
    const { bots, players } = this.services.store;
    const bot = players.byId(bots.ownedBy(owner) ?? 0);
    if (!bot || bot.nameFixed) return;
    const name = this.#freeName(ownerName, bot.id);
    this.players.setName(bot.id, name, bot.signedIn ? nameKey(name) : null);
  }

  /** `Sari-bot`, or else `Sari-bot2` and so on, with as much of the name as fits. */
  #freeName(ownerName: string, bot: PlayerId | undefined): string {
    const letters = [...new Intl.Segmenter().segment(ownerName)].map(({ segment }) => segment);
    for (let number = 1;;) {
      const name = parseName(`${letters.join("")}-bot${number > 1 ? number : ""}`);
      if (name instanceof Refusal) letters.pop();
      else if ((this.players.byName(name)?.id ?? bot) !== bot) number++;
      else return name;
    }
  }
}
