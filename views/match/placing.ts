import { allowedStarts, type Dock } from "../../game/dock.ts";
import { countLeft, formatFleet, type Layout, without } from "../../game/fleet.ts";
import type { Rules } from "../../game/rules.ts";
import { other, type Seat } from "../../game/seat.ts";
import { type Direction, directionOf } from "../../game/ship.ts";
import { template } from "../template.ts";
import { gameText } from "../text/game.ts";
import { matchText } from "../text/match.ts";
import { renderBanner, type Words } from "./banner.ts";
import { type Board, renderBoard } from "./board.ts";
import source from "./placing.eta" with { type: "text" };
import { nameAt, type PageData } from "./page_data.ts";
import { ghostShip, shipPicture } from "./ship.ts";
import { boardOf, renderHead } from "./side.ts";
import { renderTools } from "./tools.ts";

const placing = template<{
  t: typeof matchText.en;
  path: string;
  banner: string;
  board: string;
  opponent: string;
  tools: string;
  fleet: string;
  locked: boolean;
  complete: boolean;
  hasLastFleet: boolean;
  classes: { kind: string; name: string; picture: string; left: number; inHand: boolean }[];
}>(source);

export function placingWords(data: PageData): Words {
  const { seat, dock, language } = data;
  const t = matchText[language];
  if (seat === null || !dock) return { cue: "wait", headline: t.bothPlacing, news: "" };
  if (data.position.sides[seat].ready) {
    return { cue: "wait", headline: t.waitingFor(nameAt(data, other(seat))), news: t.locked };
  }
  const news = dock.inHand === null
    ? t.allPlaced
    : t.placeHint(gameText[language].ships[dock.inHand], t.directions[dock.direction]);
  return { cue: "place", headline: t.place, news };
}

export function renderPlacing(data: PageData, seat: Seat, dock: Dock): string {
  const { setup: { rules, code }, language } = data;
  const locked = data.position.sides[seat].ready;
  const board = boardOf(data, seat);
  return placing({
    t: matchText[language],
    path: `/matches/${code}`,
    banner: renderBanner(data, placingWords(data)),
    board: renderBoard(locked ? board : withHandling(board, dock, rules), language),
    opponent: renderHead(data, other(seat)),
    tools: renderTools(data),
    fleet: formatFleet(dock.layout),
    locked,
    complete: dock.inHand === null,
    hasLastFleet: data.hasLastFleet ?? false,
    classes: rules.classes.map((ships) => ({
      kind: ships.kind,
      name: gameText[language].ships[ships.kind],
      picture: shipPicture(ships.kind, ships.length),
      left: countLeft(dock.layout, ships),
      inHand: ships.kind === dock.inHand,
    })),
  });
}

/** Tells the browser where each ship may go, so that it needs no rule of its own. */
function withHandling(board: Board, { layout, inHand, direction }: Dock, rules: Rules): Board {
  const allowed = (length: number, direction: Direction, others: Layout): string =>
    `data-allowed="${allowedStarts(length, direction, others, rules).join(" ")}"`;
  const held = rules.classes.find(({ kind }) => kind === inHand);
  const ghost = held &&
    ghostShip(held.kind, held.length, direction, allowed(held.length, direction, layout));
  return {
    ...board,
    clickable: true,
    placing: {
      ghost: ghost ?? "",
      attributesOf: (ship) => {
        const others = without(layout, ship);
        const starts = allowed(ship.cells.length, directionOf(ship.cells), others);
        return `data-cells="${ship.cells.join(" ")}" ${starts}`;
      },
    },
  };
}
