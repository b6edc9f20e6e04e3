import { Eta } from "eta";
import type { Player } from "../game/player.ts";
import { asset } from "./assets.ts";
import emblemSource from "./career/emblem.eta" with { type: "text" };
import iconSource from "./icon.eta" with { type: "text" };
import linkToTypeSource from "./link_to_type.eta" with { type: "text" };
import postSource from "./post.eta" with { type: "text" };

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

/** Eta would print a misspelt field, or a message that was given no arguments, as if it were text. */
function present(value: unknown): string {
  if (value === undefined || value === null) throw new Error(`A template printed ${value}`);
  if (typeof value === "function") throw new Error("A template printed a function: call it");
  return value as string;
}

const post = template<{ path: string; question?: { name: string; text: string } }>(postSource);
const linkToType = template<{ path: string; field: string; label: string }>(linkToTypeSource);
const icon = template<{ name: string }>(iconSource);
const emblemImage = template<{ name: string }>(emblemSource);

/** Goes before a name. The computer has none, and it would give away a name that is hidden. */
export function emblem(player: Pick<Player, "kind" | "name" | "emblem"> | null): string {
  if (!player?.name || player.kind === "computer") return "";
  return emblemImage({ name: player.kind === "bot" ? "robot" : player.emblem });
}

/** What every template may call. */
const helpers = {
  asset,
  emblem,
  /** The attributes of a form that posts through htmx, and without it where scripts are off. */
  post: (path: string): string => post({ path }),
  /** The same for a form that first shows the warning of this name. */
  ask: (path: string, warnings: Record<string, string>, name: string): string =>
    post({ path, question: { name, text: present(warnings[name]) } }),
  /** Stands in for a `.typing` form on a page that refreshes itself, and leads to one that does not. */
  linkToType: (path: string, field: string, label: string): string =>
    linkToType({ path, field, label }),
  icon: (name: string): string => icon({ name }),
};

const eta = new Eta({ autoFilter: true, rmWhitespace: true });

type Render = (data: object) => string;

/**
 * Eta's own function makes closures for layouts and includes on every call. No template uses them,
 * and a board calls a hundred templates, so Eta's code goes in a function that makes none.
 */
function compile(source: string): Render {
  const scope = { ...helpers, __escape: escape, __present: present };
  const code = `return (it) => {
    const __eta = { res: "", e: __escape, f: __present };
    ${eta.compileBody(eta.parse(source))}
    return __eta.res;
  }`;
  return new Function(...Object.keys(scope), code)(...Object.values(scope));
}

/** Turns an Eta source into a function that takes exactly the data named. */
export function template<Data extends object>(source: string): (data: Data) => string {
  let render: Render | undefined;
  return (data) => (render ??= compile(source.trim()))(data);
}

/** Replaces the element with this id in a page, keeping its focus, typing and animations. */
export function swap(id: string, html: string): string {
  // Not a template: it wraps every piece of every shot for every reader, and has nothing to escape.
  return `<hx-partial hx-target="#${id}">${html}</hx-partial>`;
}

/** Parts of a page that change by themselves, each under the id of its root element. */
export type Regions = Readonly<Record<string, string>>;

/** Names regions that lie inside region `id`, in their order there, and can be sent without it. */
export function partsOf(id: string, parts: Regions): Regions {
  return Object.fromEntries(Object.entries(parts).map(([part, html]) => [`${id}/${part}`, html]));
}
