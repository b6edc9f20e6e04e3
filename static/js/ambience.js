// Keeps flames flickering and the emblem swaying, for next to nothing. An endless animation that
// runs by itself wakes the browser sixty times a second, so these are paused, and moved by hand.

const STEP_MS = 350;
const AMBIENT = ["flicker", "sway", "sweep"];

setInterval(() => {
  if (document.hidden) return;
  for (const animation of document.getAnimations()) {
    if (animation instanceof CSSAnimation && AMBIENT.includes(animation.animationName)) {
      animation.currentTime = Number(animation.currentTime) + STEP_MS;
    }
  }
}, STEP_MS);
