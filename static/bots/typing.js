// What Enter, Backspace and pasting do to the text. Programs come with any width of indent.

export const TAB_SIZE = 4;

/** What word processors and phones put in place of the characters that were typed. */
const CURLY_DOUBLE = /[“”„]/g;
const CURLY_SINGLE = /[‘’‚]/g;
const ODD_SPACE = /[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]/g;
const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]/g;
const DASH = /[‐‑–—−]/g;

const LOOK_ALIKES = /** @type {const} */ ([
  ["curlyDouble", CURLY_DOUBLE],
  ["curlySingle", CURLY_SINGLE],
  ["oddSpace", ODD_SPACE],
  ["invisible", INVISIBLE],
  ["dash", DASH],
]);

/** @param {string} line */
const marginOf = (line) => /^[ \t]*/.exec(line)?.[0] ?? "";

/** In columns, as the editor shows it. @param {string} line */
export function indentOf(line) {
  return [...marginOf(line)].reduce(
    (width, blank) => width + (blank === "\t" ? TAB_SIZE - width % TAB_SIZE : 1),
    0,
  );
}

/** The width of the program's first indent. @param {string[]} lines @param {number} usual */
export function levelIn(lines, usual) {
  const indented = lines.find((line) => /^[ \t]+[^\s#/*]/.test(line));
  return indented && indentOf(indented) <= 2 * TAB_SIZE ? indentOf(indented) : usual;
}

/** @param {string} before The line up to the cursor. @param {number} level @param {string} language */
export function indentAfter(before, level, language) {
  const comment = language === "python" ? /#.*/ : /\/\/.*/;
  const code = before.replace(/"[^"]*"|'[^']*'/g, '""').replace(comment, "");
  return indentOf(before) + (/[:{[(]\s*$/.test(code) ? level : 0);
}

/** Where Backspace goes: under the line that this block belongs to. @param {string[]} above @param {number} indent @param {number} level */
export function indentBefore(above, indent, level) {
  const outer = above.filter((line) => line.trim()).map(indentOf).reverse()
    .find((width) => width < indent) ?? 0;
  return Math.max(outer, indent - level);
}

/** Makes a line mean what it looks like. @param {string} line */
export function tidied(line) {
  const spaced = line.replace(ODD_SPACE, " ").replace(INVISIBLE, "");
  const indented = " ".repeat(indentOf(spaced)) + spaced.slice(marginOf(spaced).length);
  // Beside straight quotes, curly ones are probably part of a text.
  if (/["'`]/.test(indented)) return indented;
  return indented.replace(CURLY_DOUBLE, '"').replace(CURLY_SINGLE, "'");
}

/** The kind of the first character that only looks like code, if there is one. @param {string} line */
export function lookAlikeIn(line) {
  const code = line.replace(/"[^"]*"|'[^']*'|#.*|\/\/.*/g, "");
  return LOOK_ALIKES.find(([, pattern]) => code.search(pattern) >= 0)?.[0];
}
