import { nameCell } from "../../game/axes.ts";
import { shotsDue } from "../../game/plays/volley.ts";
import { reachOf, weaponsLeft } from "../../game/plays/weapons.ts";
import { hasSpecialTurns, type Weapon } from "../../game/rules.ts";
import { shortNameAt } from "../format.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { listCells } from "./news.ts";
import source from "./orders.eta" with { type: "text" };
import type { PageData } from "./page_data.ts";
import weaponSource from "./weapon.eta" with { type: "text" };

const orders = template<{
  t: Texts["match"];
  path: string;
  version: number;
  weapons: { name: Weapon; label: string; armed: boolean; usable: boolean }[];
  /** One for each shot of the volley: whether it has its cell. */
  shells: boolean[];
  /** A single shot needs no button: its click fires it. */
  launches: boolean;
  complete: boolean;
  hint: string;
  picture: typeof weaponPicture;
}>(source);

const weapon = template<{ name: string; label: string }>(weaponSource);

export function weaponPicture(name: Weapon | "volley", label = ""): string {
  return weapon({ name, label });
}

/** Where the clicks on the enemy's waters go. */
export function firingPath({ setup }: PageData): string {
  return `/matches/${setup.code}/${hasSpecialTurns(setup.rules) ? "aim" : "shots"}`;
}

/** The controls for a volley or a weapon; nothing under rules that have neither. */
export function renderOrders(data: PageData): string {
  const { setup: { rules, code }, position, seat, marked, armed, language } = data;
  if (seat === null || position.phase !== "battle" || !hasSpecialTurns(rules)) return "";
  const due = shotsDue(position, seat, rules, data.markedSeat);
  const left = weaponsLeft(position, seat, rules);
  return orders({
    t: TEXTS[language].match,
    path: `/matches/${code}`,
    version: position.version,
    weapons: (rules.weapons ?? []).map((name) => ({
      name,
      label: TEXTS[language].game.weapons[name],
      armed: name === armed,
      usable: left.includes(name),
    })),
    shells: Array.from({ length: rules.salvo ? due : 0 }, (_, shot) => shot < marked.length),
    launches: armed !== null || Boolean(rules.salvo),
    complete: marked.length === (armed ? 1 : due),
    hint: position.turn === seat ? whereAimed(data) + hintFor(data, due) : "",
    picture: weaponPicture,
  });
}

/** In a melee the marks may be on a board that is not in front. */
function whereAimed(data: PageData): string {
  if (!data.setup.melee || data.marked.length === 0) return "";
  return `${TEXTS[data.language].melee.at({ name: shortNameAt(data, data.markedSeat!) })} `;
}

function hintFor(data: PageData, due: number): string {
  const { setup: { rules }, position, marked, armed, language } = data;
  const t = TEXTS[language].match;
  const typed = String(rules.typing ?? false);
  if (armed) {
    const [target] = marked;
    if (target === undefined) return t.aiming[armed]({ typed });
    const reach = reachOf(armed, target, position.sides[data.markedSeat!].waters);
    const cells = listCells(reach.toSorted((a, b) => a - b), rules);
    return t.aimed({ typed, cell: nameCell(target, rules), cells });
  }
  return rules.salvo ? t.toMark({ typed, count: due - marked.length }) : "";
}
