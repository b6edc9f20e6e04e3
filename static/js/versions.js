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

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  tasks.splice(0, tasks.length, ...tasks.filter((task) => !isStale(task)));
});
