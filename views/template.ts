import { Eta } from "eta";
import { asset } from "./assets.ts";

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

function escape(value: unknown): string {
  const text = String(value);
  const safe = typeof value === "number" || !/[&<>"']/.test(text);
  return safe ? text : text.replace(/[&<>"']/g, (sign) => ENTITIES[sign]!);
}

/** Eta would print "undefined" for a misspelt field; this makes every test of the page fail. */
function present(value: unknown): string {
  if (value === undefined || value === null) throw new Error(`A template printed ${value}`);
  return value as string;
}

/** What every template may call. */
const helpers = {
  asset,
  /** The attributes of a form that posts through htmx, and without it where scripts are off. */
  post: (path: string): string =>
    `method="post" action="${escape(path)}" hx-post="${escape(path)}"`,
  icon: (name: string): string =>
    `<svg class="icon" aria-hidden="true"><use href="${asset("art/icons.svg")}#${name}"/></svg>`,
};

const eta = Object.assign(
  new Eta({
    autoFilter: true,
    filterFunction: present,
    escapeFunction: escape,
    rmWhitespace: true,
    functionHeader: `const { ${Object.keys(helpers).join(", ")} } = this.helpers;`,
  }),
  { helpers },
);

/** Turns an Eta source into a function that takes exactly the data named. */
export function template<Data extends object>(source: string): (data: Data) => string {
  let compiled: ReturnType<Eta["compile"]> | undefined;
  return (data) => (compiled ??= eta.compile(source.trim())).call(eta, data);
}

/** Replaces the element with this id in a page, keeping its focus, typing and animations. */
export function swap(id: string, html: string): string {
  return `<hx-partial hx-target="#${id}" hx-swap="outerMorph">${html}</hx-partial>`;
}

/** Parts of a page that change by themselves, each under the id of its root element. */
export type Regions = Readonly<Record<string, string>>;
