// The great moments: a sinking, and the end of a match. They play in a layer over the page, where
// no swap disturbs them and every click passes through. Their words come from the page.
import { play } from "./sound.js";

/** As in the style sheet, with room for any wait before. */
const SHOWN_MS = 3200;
const FLAGS = 12;
/** Measuring for a sinking would hold up the frame that shows the shot. */
const SHOT_FIRST_MS = 50;

/**
 * The style sheet draws the words: they are decoration, and the banner has them as text.
 * @param {string} classes
 * @param {string | null} [words]
 */
function part(classes, words) {
  const element = Object.assign(document.createElement("div"), { className: classes });
  if (words) element.dataset.words = words;
  return element;
}

/** @param {HTMLElement} element @param {Record<string, number>} numbers */
function setNumbers(element, numbers) {
  for (const [name, value] of Object.entries(numbers)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** @param {HTMLElement} moment @param {Node[]} parts */
function show(moment, ...parts) {
  moment.setAttribute("aria-hidden", "true");
  moment.append(...parts);
  document.body.append(moment);
  setTimeout(() => moment.remove(), SHOWN_MS);
}

/** @param {DOMRect} box */
const centreOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** Those of one swap, which are yet to be shown. @type {Element[]} */
const sinkings = [];

/** @param {Element} ship */
export function showSinking(ship) {
  if (sinkings.push(ship) > 1) return;
  setTimeout(() => {
    // One volley can sink two ships, but a quick shooter's sinkings must not pile up.
    for (const earlier of document.querySelectorAll(".moment.sinking")) earlier.remove();
    for (const ship of sinkings.splice(0)) sink(ship);
  }, SHOT_FIRST_MS);
}

/**
 * The ship is named and goes down. Its points fly to whoever sank it, unless it was one's own.
 * @param {Element} ship
 */
function sink(ship) {
  const board = ship.closest(".board");
  const score = document.querySelector(`.side:not(#${ship.closest(".side")?.id}) .score b`);
  const box = ship.getBoundingClientRect();
  if (!board || box.width === 0) return;
  const { x, y } = centreOf(box);
  const goal = score ? centreOf(score.getBoundingClientRect()) : { x, y: y - 100 };
  const sea = board.getBoundingClientRect();
  const lost = ship.closest(".own") !== null;

  const moment = part(`moment sinking ${y < centreOf(sea).y ? "high" : "low"}`);
  moment.classList.toggle("lost", lost);
  // A volley or a weapon has to arrive first.
  moment.classList.toggle("late", board.querySelector(".together") !== null);
  setNumbers(moment, {
    x,
    y,
    width: box.width,
    height: box.height,
    board: sea.width,
    across: (x - sea.x) / sea.width,
    "goal-x": goal.x,
    "goal-y": goal.y,
  });
  const hull = /** @type {Element} */ (ship.cloneNode(true));
  hull.removeAttribute("id");
  hull.setAttribute("class", "hull");
  const news = part("news", ship.getAttribute("data-news"));
  const worth = lost ? 0 : Number(ship.getAttribute("data-points"));
  const points = worth ? [part("points", `+${worth}`)] : [];
  show(moment, hull, news, ...points);
  play(lost ? "bereaved" : "scored");
}

/** @param {Element} banner @param {"win" | "loss"} verdict */
export function showEnding(banner, verdict) {
  const ribbon = part("ribbon");
  const picture = banner.querySelector("img")?.cloneNode() ?? "";
  ribbon.append(picture, part("", banner.querySelector("h1")?.textContent));
  const flags = Array.from({ length: verdict === "win" ? FLAGS : 0 }, (_, index) => {
    const flag = part("flag");
    setNumbers(flag, { turn: index / FLAGS });
    return flag;
  });
  const moment = part(`moment ending ${verdict}`);
  const afterSinking = sinkings.length > 0 || document.querySelector(".moment.sinking") !== null;
  moment.classList.toggle("late", afterSinking);
  show(moment, ...flags, ribbon);
}
