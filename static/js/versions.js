// A slow response must not overwrite a newer push, so a swap older than its target is dropped.

/** @param {Element | null | undefined} element */
const versionOf = (element) => Number(element?.getAttribute("data-version") ?? 0);

/** @param {SwapTask} task */
function isStale({ target, fragment }) {
  const incoming = fragment.firstElementChild;
  if (!target || !incoming?.hasAttribute("data-version")) return false;
  const shown = [target.closest("[data-version]"), ...target.querySelectorAll("[data-version]")];
  return shown.some((element) => versionOf(element) > versionOf(incoming));
}

let swaps = 0;

/**
 * To be called when asking for the whole state, and its result when that arrives. If nothing was
 * swapped in between, the answer is the truth even if it looks older: a power cut or a restored
 * backup can set the server back.
 */
export function expectWholeState() {
  const swapsBefore = swaps;
  return () => {
    if (swaps !== swapsBefore) return;
    for (const region of document.querySelectorAll("[data-version]")) {
      region.setAttribute("data-version", "0");
    }
  };
}

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  swaps++;
  tasks.splice(0, tasks.length, ...tasks.filter((task) => !isStale(task)));
});
