import { isSpokenFor, onChange } from "../js/dom.js";
import { play } from "../js/sound.js";
import { phaseOf, send } from "./stage.js";

/** Stop turns into Shuffle, which the next Space or Enter must not press. */
const focusTray = () => document.getElementById("tray")?.focus({ preventScroll: true });

addEventListener("keydown", (event) => {
  const direction = /^Arrow(\w+)$/.exec(event.key)?.[1];
  if (!direction || isSpokenFor(event) || phaseOf("stage") !== "playing") return;
  event.preventDefault();
  focusTray();
  if (!event.repeat) send(direction.toLowerCase());
});

onChange("data-moves", (_, moves) => moves !== "0" && play("placed"));
onChange("data-phase", (_, phase) => phase === "playing" && focusTray());
