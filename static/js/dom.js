/**
 * Calls `react` whenever a swap really changes this attribute of an element. A page that loads or
 * is sent the same state again changes nothing, which is why effects play exactly once.
 * @param {string} attribute
 * @param {(element: Element, value: string, before: string | null) => void} react
 */
export function onChange(attribute, react) {
  new MutationObserver((mutations) => {
    for (const { target, oldValue } of mutations) {
      const element = /** @type {Element} */ (target);
      const value = element.getAttribute(attribute);
      if (value !== null && value !== oldValue) react(element, value, oldValue);
    }
  }).observe(document.body, {
    subtree: true,
    attributeFilter: [attribute],
    attributeOldValue: true,
  });
}

/**
 * Calls `react` now, and again after each swap.
 * @param {() => void} react
 */
export function onSwap(react) {
  react();
  document.addEventListener("htmx:after:swap", () => react());
}

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/**
 * Whether a key belongs to a text field or to the browser, and so is no shortcut of ours.
 * @param {KeyboardEvent} event
 */
export function isSpokenFor(event) {
  return event.ctrlKey || event.metaKey || event.altKey || closest(event, "input, select") !== null;
}
