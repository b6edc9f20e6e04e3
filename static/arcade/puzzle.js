import { isSpokenFor, onChange } from "../js/dom.js";
import { play } from "../js/sound.js";
import { phaseOf, send } from "./stage.js";

addEventListener("keydown", (event) => {
  const direction = /^Arrow(\w+)$/.exec(event.key)?.[1];
  if (!direction || isSpokenFor(event) || phaseOf("stage") !== "playing") return;
  event.preventDefault();
  if (!event.repeat) send(direction.toLowerCase());
});

onChange("data-moves", (_, moves) => moves !== "0" && play("placed"));

// Stop turns into Shuffle, which the next Space or Enter must not press.
onChange("data-phase", (_, phase) => {
  if (phase === "playing") document.getElementById("tray")?.focus({ preventScroll: true });
});
