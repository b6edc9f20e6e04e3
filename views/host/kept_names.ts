import type { Player } from "../../game/player.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./kept_names.eta" with { type: "text" };

const page = template<
  {
    t: Texts["access"];
    actions: Texts["host"]["actions"];
    console: string;
    guests: readonly Player[];
  }
>(source);

/** The console lists only those who are signed in, and a guest who forgot a PIN is not. */
export function keptNamesPage(keepers: readonly Player[], language: Language): Page {
  const { access: t, host: { actions, title } } = TEXTS[language];
  const guests = keepers.map((guest) => ({ ...guest, name: nameOf(guest, language) }));
  return {
    kind: "kept-names",
    title: t.keptNames,
    body: page({ t, actions, console: title, guests }),
  };
}
