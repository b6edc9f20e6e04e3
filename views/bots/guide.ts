import { Refusal } from "../../game/refusal.ts";
import { type Mark, SYMBOLS } from "../../game/waters.ts";
import type { Language } from "../language.ts";
import type { Page } from "../site/layout.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { EXAMPLE_FLEETS, explainToBot } from "./errors.ts";
import source from "./guide.eta" with { type: "text" };

const guide = template<{
  t: Texts["bots"];
  lines: Record<keyof Texts["bots"]["steps"], string>;
  marks: [string, string][];
  perSecond: number;
  error: string;
  records: string;
}>(source);

export function guidePage(
  address: string,
  perSecond: number,
  records: string,
  language: Language,
): Page {
  const t = TEXTS[language].bots;
  const curl = (path: string, body?: object): string =>
    [
      `curl "${address}/api/v1${path}"`,
      path !== "/players" && `-H "Authorization: Bearer TOKEN"`,
      body && `-d '${JSON.stringify(body)}'`,
    ].filter(Boolean).join(" ");
  const body = guide({
    t,
    lines: {
      register: curl("/players", { name: "Sari-bot" }),
      create: curl("/matches", { opponent: "hunter", rules: "sea" }),
      fleet: curl("/matches/CODE/fleet", { fleet: EXAMPLE_FLEETS.sea }),
      fire: curl("/matches/CODE/shots", { cell: "B7" }),
      wait: curl("/matches/CODE?after=3"),
      list: curl("/matches"),
      join: curl("/matches/CODE/join", {}),
      enter: curl("/tournament/join", {}),
      pairing: curl("/tournament?wait"),
    },
    marks: Object.entries(SYMBOLS)
      .map(([mark, symbol]) => [symbol, TEXTS[language].game.marks[mark as Mark]]),
    perSecond,
    records,
    error: JSON.stringify(explainToBot(new Refusal("bad-cell", "K11"), language), null, 2),
  });
  return { kind: "bots", title: t.title, body };
}
