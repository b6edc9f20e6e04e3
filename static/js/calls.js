// Calls a player who is needed, by the tab's title, its icon and a sound. A page on plain http has
// no notifications.
import { onSwap } from "./dom.js";
import { play } from "./sound.js";

const BLINK_MS = 1000;

const icon = /** @type {HTMLLinkElement} */ (document.querySelector('link[rel="icon"]'));
const [plainTitle, plainIcon] = [document.title, icon.href];

/** The server marks whatever wants the player, with the words to call them by. */
const currentCall = () => document.querySelector("[data-call]")?.getAttribute("data-call") ?? "";

let lastCall = currentCall();
let lit = false;
let timer = 0;
/** @type {string | undefined} */
let followed;

function signal() {
  const call = currentCall();
  const needed = call !== "" ||
    document.querySelector('#turn:is([data-cue="turn"], [data-cue="place"])');
  const words = call || document.querySelector("#turn h1")?.textContent;
  const blinking = needed && document.hidden;
  const title = `${blinking && lit ? "● " : ""}${words ? `${words} · Armada` : plainTitle}`;
  const picture = call || blinking ? icon.dataset.calling ?? "" : plainIcon;
  if (document.title !== title) document.title = title;
  if (icon.getAttribute("href") !== picture && icon.href !== picture) icon.href = picture;

  if (call && call !== lastCall) play("turn");
  lastCall = call;
  if (!blinking) {
    clearInterval(timer);
    [timer, lit] = [0, true];
  } else if (!timer) timer = Number(setInterval(blink, BLINK_MS));

  // By a click, so that the editor first saves what has been typed.
  const sent = document.querySelector("#notices [data-sent]");
  if (sent instanceof HTMLElement) {
    if (sent.dataset.sent !== followed) sent.click();
    followed = sent.dataset.sent;
    return;
  }

  // Someone who is only waiting for a match is taken straight to it.
  const waiting = document.body.matches(".page-lobby, .page-tournament") && !document.hidden;
  const link = document.querySelector("#notices [data-unopened]");
  if (waiting && link instanceof HTMLElement) link.click();
}

function blink() {
  lit = !lit;
  signal();
}

onSwap(signal);
document.addEventListener("visibilitychange", signal);
