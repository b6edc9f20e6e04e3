// Synthesised sound. Off until switched on, since forty PCs share a room.
import { onChange } from "./dom.js";

const STORAGE_KEY = "armada-sound";
const button = /** @type {HTMLElement} */ (document.getElementById("sound"));

/** @type {AudioContext | undefined} */
let audio;

/**
 * A volume that strikes at once and dies away.
 * @param {AudioContext} context
 * @param {number} start
 * @param {number} seconds
 * @param {number} peak
 */
function fading(context, start, seconds, peak) {
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(peak, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  volume.connect(context.destination);
  return volume;
}

/** @typedef {{ from: number, to?: number, seconds: number, delay?: number, peak?: number }} Voice */

/** @param {Voice} voice @param {OscillatorType} type */
export function tone({ from, to = from, seconds, delay = 0, peak = 0.2 }, type = "triangle") {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const oscillator = new OscillatorNode(audio, { type });
  oscillator.frequency.setValueAtTime(from, start);
  oscillator.frequency.exponentialRampToValueAtTime(to, start + seconds);
  oscillator.connect(fading(audio, start, seconds, peak));
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** @param {Voice} voice @param {BiquadFilterType} type */
export function noise({ from, to = from, seconds, delay = 0, peak = 0.4 }, type = "lowpass") {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const buffer = audio.createBuffer(1, audio.sampleRate * seconds, audio.sampleRate);
  buffer.copyToChannel(new Float32Array(buffer.length).map(() => Math.random() * 2 - 1), 0);
  const filter = new BiquadFilterNode(audio, { type });
  filter.frequency.setValueAtTime(from, start);
  filter.frequency.exponentialRampToValueAtTime(to, start + seconds);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter).connect(fading(audio, start, seconds, peak));
  source.start(start);
}

/** @param {number[]} pitches @param {number} step @param {number} wait */
function tune(pitches, step, wait) {
  pitches.forEach((from, index) => tone({ from, seconds: step * 3, delay: wait + index * step }));
}

function explosion() {
  noise({ from: 2200, to: 80, seconds: 0.8, peak: 0.6 });
  tone({ from: 120, to: 35, seconds: 0.6, peak: 0.5 }, "sine");
}

const ping = () => tune([880, 1319], 0.12, 0.3);

/** @type {Record<string, (() => void) | undefined>} */
const SOUNDS = {
  placed() {
    tone({ from: 190, to: 90, seconds: 0.14, peak: 0.4 });
    noise({ from: 1500, seconds: 0.05, peak: 0.15 });
  },
  miss() {
    tone({ from: 520, to: 160, seconds: 0.12 }, "sine");
    noise({ from: 900, to: 3200, seconds: 0.5, delay: 0.05, peak: 0.3 }, "bandpass");
  },
  hit: explosion,
  sunk() {
    explosion();
    tone({ from: 170, to: 45, seconds: 1.4, delay: 0.25, peak: 0.12 }, "sawtooth");
    for (const delay of [0.8, 0.95, 1.15]) {
      tone({ from: 260, to: 640, seconds: 0.09, delay }, "sine");
    }
  },
  scored: () => tune([1047, 1319, 1568], 0.06, 1.35),
  bereaved() {
    tone({ from: 147, seconds: 0.45, delay: 0.9, peak: 0.1 }, "square");
    tone({ from: 110, seconds: 0.8, delay: 1.3, peak: 0.1 }, "square");
  },
  alarm() {
    for (const delay of [2, 2.45, 2.9]) {
      tone({ from: 330, to: 660, seconds: 0.4, delay, peak: 0.1 }, "sawtooth");
    }
  },
  message: () => tune([1175, 1568], 0.05, 0),
  place: ping,
  turn: ping,
  win: () => tune([392, 523, 659, 784, 659, 784, 1047], 0.14, 1),
  loss: () => tune([392, 370, 349, 262], 0.3, 1),
};

/** @param {typeof SOUNDS} sounds */
export const addSounds = (sounds) => Object.assign(SOUNDS, sounds);

const isOn = () => button.getAttribute("aria-pressed") === "true";

/** Browsers let a page start its sound only around a click or a key. */
function wake() {
  if (isOn()) (audio ??= new AudioContext()).resume();
}

/** @param {string} name */
export function play(name) {
  // Sounds queued while the page may not play would all burst out at the first click.
  if (isOn() && audio?.state === "running") SOUNDS[name]?.();
}

button.setAttribute("aria-pressed", String(localStorage.getItem(STORAGE_KEY) === "on"));
button.addEventListener("click", () => {
  button.setAttribute("aria-pressed", String(!isOn()));
  localStorage.setItem(STORAGE_KEY, isOn() ? "on" : "off");
  wake();
  if (isOn()) ping();
});
addEventListener("click", wake);
addEventListener("keydown", wake);
wake();

onChange("data-cue", (_, cue) => play(cue));
