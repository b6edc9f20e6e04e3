import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { dirname, join, relative } from "node:path";
import { PROJECT_ROOT } from "../tools/server_process.ts";

function filesIn(folder) {
  return [...Deno.readDirSync(join(PROJECT_ROOT, folder))].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(`${folder}/${name}`) : `${folder}/${name}`
  );
}

const read = (file) => Deno.readTextFileSync(join(PROJECT_ROOT, file));
const modulesIn = (folder) => filesIn(folder).filter((file) => file.endsWith(".ts"));

function importsOf(file) {
  return [...read(file).matchAll(/(?:from|import) "(\.[^"]+)"/g)]
    .map(([, path]) => relative(".", join(dirname(file), path)).replaceAll("\\", "/"));
}

describe("the code", () => {
  const MAY_IMPORT = {
    game: ["game"],
    store: ["store", "game"],
    live: ["live", "store", "game"],
    views: ["views", "game", "static", "deno.json"],
    routes: ["routes", "live", "views", "game", "bots"],
  };
  for (const [layer, allowed] of Object.entries(MAY_IMPORT)) {
    it(`in ${layer}/ imports only from ${allowed.join(", ")}`, () => {
      const imports = modulesIn(layer).flatMap((file) => importsOf(file).map((to) => [file, to]));
      assert(imports.length > 0);
      assertEquals(imports.filter(([, to]) => !allowed.includes(to.split("/")[0])), []);
    });
  }

  it("has no circle of imports, even of types", () => {
    const waiting = new Map(
      ["cli", ...Object.keys(MAY_IMPORT)].flatMap(modulesIn).map((file) => [file, importsOf(file)]),
    );
    let before;
    while (before !== waiting.size) {
      before = waiting.size;
      for (const [file, imports] of waiting) {
        if (!imports.some((to) => waiting.has(to))) waiting.delete(file);
      }
    }
    assertEquals([...waiting.keys()], []);
  });

  it("reads and writes results in the record alone", () => {
    const readers = modulesIn("store").filter((file) =>
      /(FROM|JOIN|INTO|UPDATE) results\b/.test(read(file))
    );
    assertEquals(readers.filter((file) => !/^store\/record\/|erasing|scrub/.test(file)), []);
  });

  const code = (file) => read(file).replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, "");

  it("in routes/ and views/ reaches matches only through the door", () => {
    const files = [...filesIn("routes"), ...filesIn("views")]
      .filter((file) => !file.startsWith("views/text/"));
    const behindTheDoor = (to) =>
      to === "game/match.ts" || to.startsWith("live/matches/") && !to.endsWith("/command.ts");
    assertEquals(files.filter((file) => importsOf(file).some(behindTheDoor)), []);
    const insiders = /referee|registry|LiveMatch|viewFor|MatchLog|\.(store|submit|commit)\b/i;
    assertEquals(files.filter((file) => insiders.test(code(file))), []);
  });

  it("opens transactions and tells the hub in the commit alone", () => {
    const callers = [...modulesIn("live"), ...modulesIn("routes"), ...modulesIn("store")]
      .filter((file) => /hub\.tell\(|\.transaction\(/.test(code(file)));
    assertEquals(callers, ["live/runtime/commit.ts", "store/schema.ts"]);
  });

  it("in game/ has no clock, chance or input of its own", () => {
    const impure = /Math\.random|\bDate\b|performance\.|\bDeno\.|\bawait\b|setTimeout|"node:/;
    assertEquals(modulesIn("game").filter((file) => impure.test(code(file))), []);
  });

  it("embeds every template and static file", () => {
    const imported = new Set(modulesIn("views").flatMap(importsOf));
    const files = [...filesIn("static"), ...filesIn("views")].filter((file) =>
      !file.endsWith(".ts")
    );
    assertEquals(files.filter((file) => !imported.has(file)), []);
  });
});
