import type { Board } from "./board_data.ts";
import { allowedStarts, type Dock } from "../../game/dock.ts";
import { countLeft, formatFleet, without } from "../../game/fleet.ts";
import type { Rules } from "../../game/rules.ts";
import { other, type Seat, seatsOf } from "../../game/seat.ts";
import { directionOf } from "../../game/ship.ts";
import { shortNameAt } from "../format.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import { renderBanner, type Words } from "./banner.ts";
import { renderBoard } from "./board.ts";
import { renderRoster } from "./melee/table.ts";
import type { PageData } from "./page_data.ts";
import source from "./placing.eta" with { type: "text" };
import { ghostShip, shipPicture } from "./ship.ts";
import { boardOf, renderHead } from "./side.ts";
import { renderTools } from "./tools.ts";

const placing = template<{
  t: Texts["match"];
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
  const t = TEXTS[language].match;
  if (seat === null || !dock) return { cue: "wait", headline: t.bothPlacing, news: "" };
  if (data.position.sides[seat].ready) {
    const late = seatsOf(data.position).filter((each) => !data.position.sides[each].ready);
    const headline = late.length > 1
      ? TEXTS[language].melee.waitingFor({ count: late.length })
      : t.waitingFor({ name: shortNameAt(data, late[0]!) });
    return { cue: "wait", headline, news: t.locked };
  }
  const news = dock.inHand === null ? t.allPlaced : t.placeHint({
    ship: TEXTS[language].game.ships[dock.inHand],
    direction: t.directions[dock.direction],
  });
  const usual = data.mustBegin ? t.placeNow : t.place;
  const headline = data.setup.oneScreen ? t.placeBy({ name: shortNameAt(data, seat) }) : usual;
  return { cue: "place", headline, news };
}

export function renderPlacing(data: PageData, seat: Seat, dock: Dock): string {
  const { setup: { rules, code }, language } = data;
  const locked = data.position.sides[seat].ready;
  const board = boardOf(data, seat);
  return placing({
    t: TEXTS[language].match,
    path: `/matches/${code}`,
    banner: renderBanner(data, placingWords(data)),
    board: renderBoard(locked ? board : withHandling(board, dock, rules), language),
    opponent: data.setup.melee ? renderRoster(data) : renderHead(data, other(seat)),
    tools: renderTools(data),
    fleet: formatFleet(dock.layout),
    locked,
    complete: dock.inHand === null,
    hasLastFleet: data.hasLastFleet ?? false,
    classes: rules.classes.map((ships) => ({
      kind: ships.kind,
      name: TEXTS[language].game.ships[ships.kind],
      picture: shipPicture(ships.kind, ships.length),
      left: countLeft(dock.layout, ships),
      inHand: ships.kind === dock.inHand,
    })),
  });
}

/** Tells the browser where each ship may go, so that it needs no rule of its own. */
function withHandling(board: Board, { layout, inHand, direction }: Dock, rules: Rules): Board {
  const held = rules.classes.find(({ kind }) => kind === inHand);
  const ghost = held &&
    ghostShip(
      held.kind,
      held.length,
      direction,
      allowedStarts(held.length, direction, layout, rules),
    );
  return {
    ...board,
    clickable: true,
    placing: {
      ghost: ghost ?? "",
      allowedFor: (ship) =>
        allowedStarts(ship.cells.length, directionOf(ship.cells), without(layout, ship), rules),
    },
  };
}
