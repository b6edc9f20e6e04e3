import { lockIn } from "../../../game/event.ts";
import { parseFleet } from "../../../game/fleet.ts";
import { formatCell, parseCell } from "../../../game/grid.ts";
import { Match } from "../../../game/match.ts";
import { WEAPONS } from "../../../game/rules.ts";

/** Five ships across, from column A of the odd rows. */
export const ROWS = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";

export function battleOf(rules, fleets, firstShooter = 0) {
  const [creator, player] = [1, 2].map((id) => ({ id, kind: "person" }));
  return Match.open({ code: "K7QM", rules, clock: 30, creator, firstShooter })
    .after([{ type: "join", player }, ...fleets.flatMap((fleet, seat) => lockIn(seat, fleet))]);
}

function eventOf(step, seat) {
  const [word, ...rest] = step.split(" ");
  const cell = parseCell(rest[0] ?? word);
  if (WEAPONS.includes(word)) return { type: "weapon", seat, weapon: word, cell };
  if (word === "mark" || word === "unmark") {
    return { type: "mark", seat, cell, on: word === "mark" };
  }
  if (word === "end") return { type: "end", outcome: { winner: null, reason: "host" } };
  if (word === "resign") return { type: "end", outcome: { winner: 1 - seat, reason: "resigned" } };
  if (cell === undefined) return { type: word };
  if (rest.length === 0) return { type: "shot", seat, cell };
  return { type: "volley", seat, cells: step.split(" ").map(parseCell) };
}

/** Plays steps such as `A1, B1 B2, bomb C3, mark D4, expire` for whoever is on turn. */
export function played(rules, script, fleet = ROWS) {
  const start = battleOf(rules, [fleet, fleet].map((text) => parseFleet(text, rules)));
  return script.split(", ").filter(Boolean)
    .reduce((match, step) => match.after([eventOf(step, match.position.turn)]), start);
}

export const names = (cells) => cells.map(formatCell).join(" ");

export const told = (shots) =>
  shots.map(({ cell, result }) => `${formatCell(cell)} ${result}`).join(", ");

/** The value of work that pauses. */
export function finished(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}
