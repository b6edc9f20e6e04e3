// Steps through a review by key or by timer. Each step is one of the page's own links.
import "./board.js";
import { closest, isSpokenFor, onSwap } from "./dom.js";

const PLAY_MS = 900;

/** @type {Record<string, string | undefined>} */
const STEP_BY_KEY = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

let playing = false;
let timer = 0;

/** @param {string} name */
const step = (name) => document.getElementById(`step-${name}`)?.click();
const atEnd = () => document.querySelector("#replay[data-at-end]") !== null;

function showState() {
  document.getElementById("step-play")?.setAttribute("aria-pressed", String(playing));
  clearTimeout(timer);
  if (playing) timer = Number(setTimeout(() => step("next"), PLAY_MS));
}

onSwap(() => {
  const address = document.getElementById("replay")?.dataset.address;
  if (address && address !== location.pathname + location.search) {
    history.replaceState(null, "", address);
  }
  if (atEnd()) playing = false;
  showState();
});

document.addEventListener("click", (event) => {
  if (!closest(event, "#step-play")) return;
  playing = !playing;
  showState();
  if (playing) step(atEnd() ? "first" : "next");
});

document.addEventListener("keydown", (event) => {
  const name = STEP_BY_KEY[event.key];
  if (!name || isSpokenFor(event) || closest(event, ".board")) return;
  event.preventDefault();
  playing = false;
  step(name);
});
