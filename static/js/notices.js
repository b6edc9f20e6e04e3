import { onSwap } from "./dom.js";

const notices = document.getElementById("notices");

if (notices) {
  // The boards shrink to make room, so that a notice never makes the battle scroll.
  new ResizeObserver(() => {
    document.documentElement.style.setProperty("--notices", `${notices.offsetHeight}px`);
  }).observe(notices);
}

// Someone who is only waiting for a match is taken straight to it.
if (document.body.matches(".page-lobby, .page-tournament")) {
  onSwap(() => {
    const link = document.querySelector("#notices [data-unopened]");
    if (link instanceof HTMLElement && !document.hidden) link.click();
  });
}
