import { isSpokenFor, onChange } from "../js/dom.js";
import { play } from "../js/sound.js";
import { send } from "./stage.js";

/** @type {Record<string, string | undefined>} */
const ITEM_KEYS = { 1: "vegetables", 2: "sheep", 3: "tiger" };

addEventListener("keydown", (event) => {
  const boat = document.getElementById("valley")?.dataset.boat;
  const offshore = boat === "red" ? "ArrowLeft" : "ArrowRight";
  const move = event.key === offshore ? "cross" : ITEM_KEYS[event.key];
  if (!move || isSpokenFor(event) || event.repeat) return;
  event.preventDefault();
  send(move);
});

onChange("data-place", () => play("placed"));
