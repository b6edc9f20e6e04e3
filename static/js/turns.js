// The sight and sound of a volley or a weapon. The server marks each with a new `data-play`.
import { onChange } from "./dom.js";
import { animate } from "./effects.js";
import { addSounds, noise, play, tone } from "./sound.js";

/** As in the style sheet. */
const FLIGHT_MS = 450;

addSounds({
  volley() {
    for (const delay of [0, 0.08, 0.15, 0.24, 0.31]) {
      noise({ from: 1400, to: 150, seconds: 0.16, delay });
      tone({ from: 150, to: 55, seconds: 0.14, delay, peak: 0.3 }, "sine");
    }
  },
  bomb() {
    tone({ from: 1900, to: 650, seconds: 0.5, peak: 0.15 }, "sine");
    noise({ from: 500, to: 40, seconds: 1.3, delay: 0.45, peak: 0.7 });
  },
  torpedo() {
    noise({ from: 300, to: 1800, seconds: 0.6, peak: 0.5 }, "bandpass");
    tone({ from: 70, to: 140, seconds: 0.5, peak: 0.15 }, "sawtooth");
  },
  sonar() {
    tone({ from: 1250, to: 1200, seconds: 0.7 }, "sine");
    tone({ from: 1200, to: 1150, seconds: 0.7, delay: 0.75, peak: 0.07 }, "sine");
  },
});

onChange("data-play", (overlay, value) => {
  const [kind, result = ""] = value.split(" ");
  if (!kind) return;
  animate(overlay, kind);
  play(kind);
  setTimeout(() => play(result), FLIGHT_MS);
});
