// Teaches htmx a fragment that is lighter than a partial, for what changes with every shot.
// `<hx-set id="news" class="bad">Miss.</hx-set>` finds elements by its first attribute, and gives
// them its other attributes and its text, if it has any. All else about them stays as it is.

htmx.registerExtension("amend", {
  htmx_process_set(/** @type {HTMLTemplateElement} */ amendment) {
    // htmx has put two attributes of its own in front.
    const [key, ...attributes] = [...amendment.attributes].slice(2);
    const text = amendment.content.textContent;
    for (const element of document.querySelectorAll(`[${key?.name}="${key?.value}"]`)) {
      for (const { name, value } of attributes) element.setAttribute(name, value);
      if (text) element.textContent = text;
    }
  },
});
