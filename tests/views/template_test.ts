import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { template } from "../../views/template.ts";
import { TEXTS } from "../../views/texts.ts";

const VIEWS = new URL("../../views/", import.meta.url);

/** The start of a tag, of an Eta tag or of an attribute's value, or an entity. */
const MARKUP = /<[a-z/!%]|<$|[\w-]=["']|&#?\w+;/i;
/** The table of the escaping function, and `swap`, which is on the path of every shot. */
const ALLOWED = {
  "template.ts": [
    "&amp;",
    "<",
    "&lt;",
    "&gt;",
    "&quot;",
    "&#39;",
    '<hx-partial hx-target="#',
    "</hx-partial>",
  ],
  // A worksheet's XML, which is no page.
  "host/xlsx.ts": [
    'r="',
    "<c ",
    "><v>",
    "</v></c>",
    "<c ",
    ' t="inlineStr"><is><t>',
    "</t></is></c>",
    '<row r="',
    "</row>",
  ],
};

function markupIn(source) {
  const strings = [];
  const create = () => ({
    Literal: ({ value }) => typeof value === "string" && strings.push(value),
    TemplateElement: ({ cooked }) => strings.push(cooked),
  });
  Deno.lint.runPlugin({ name: "views", rules: { strings: { create } } }, "view.ts", source);
  return strings.filter((text) => MARKUP.test(text));
}

function modulesIn(folder) {
  return [...Deno.readDirSync(new URL(folder, VIEWS))].flatMap(({ name, isDirectory }) =>
    isDirectory ? modulesIn(`${folder}${name}/`) : name.endsWith(".ts") ? [folder + name] : []
  );
}

describe("a template", () => {
  it("escapes what it prints", () => {
    assertEquals(
      template("<%= it.name %>")({ name: `<a b="'&">` }),
      "&lt;a b=&quot;&#39;&amp;&quot;&gt;",
    );
  });

  it("may name its variables as it likes", () => {
    const source = "<% const { present, escape } = it %><%= present %> <%= escape %>";
    assertEquals(template(source)({ present: 1, escape: "<" }), "1 &lt;");
  });

  it("fails on a misspelt field, escaped or not", () => {
    for (const source of ["<%= it.nmae %>", "<%~ it.nmae %>"]) {
      assertThrows(() => template(source)({ name: "Sari" }), Error, "undefined");
    }
  });

  it("fails on a message whose argument is missing or misspelt", () => {
    const render = (call) =>
      template(`<%= it.t.turnOf${call} %>`)({ t: TEXTS.en.match, name: "Sari" });
    assertEquals(render("({ name: it.name })"), "Sari&#39;s turn");
    for (const call of ["", "()", "(it.name)", "({ nmae: it.name })", "({ name: it.nmae })"]) {
      assertThrows(() => render(call));
    }
  });
});

describe("markup", () => {
  it("is told from code", () => {
    for (
      const source of ['"<p>"', "`</${tag}>`", "`<${tag}>`", '`data-id="${id}"`', '"<%= it.a %>"']
    ) {
      assertEquals(markupIn(`const html = ${source};`).length, 1, source);
    }
    assertEquals(markupIn('const page = template<Data>(a <b ? "?move=1" : ""); // <p>'), []);
  });

  it("is in templates, and in no string of a module", () => {
    const modules = modulesIn("");
    assert(modules.includes("match/board.ts"));
    for (const path of modules) {
      const found = markupIn(Deno.readTextFileSync(new URL(path, VIEWS)));
      assertEquals(found, ALLOWED[path] ?? [], `Move the markup of views/${path} to a template`);
    }
  });
});
