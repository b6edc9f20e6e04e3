import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { PROJECT_ROOT } from "../tools/server_process.ts";

const MANUAL = [...Deno.readDirSync(join(PROJECT_ROOT, "docs"))]
  .filter(({ name }) => name.endsWith(".md")).map(({ name }) => `docs/${name}`);

const proseOf = (file) =>
  Deno.readTextFileSync(join(PROJECT_ROOT, file)).replace(/```[\s\S]*?```/g, "");

const linksIn = (file) =>
  [...proseOf(file).matchAll(/\]\((?!https?:)([^)]+)\)/g)].map(([, link]) => link);

const anchorsIn = (file) =>
  [...proseOf(file).matchAll(/^#+ (.+)/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));

function leadsSomewhere(from, link) {
  const [path, anchor] = link.split("#");
  const file = path ? join(dirname(from), path) : from;
  return existsSync(join(PROJECT_ROOT, file)) && (!anchor || anchorsIn(file).includes(anchor));
}

describe("the manual", () => {
  it("links only to files and headings that exist", () => {
    const dead = ["README.md", "CHANGELOG.md", ...MANUAL].flatMap((file) =>
      linksIn(file).filter((link) => !leadsSomewhere(file, link)).map((link) => `${file}: ${link}`)
    );
    assertEquals(dead, []);
  });

  it("has every page listed in the README", () => {
    assertEquals(MANUAL.filter((page) => !linksIn("README.md").includes(page)), []);
  });
});
