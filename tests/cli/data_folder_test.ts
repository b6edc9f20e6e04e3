import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { chooseDataFolder } from "../../cli/data_folder.ts";
import { StartError } from "../../cli/start_error.ts";
import { openDataFolder } from "../../store/disk/folder.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { fixture } from "../support/on_disk.ts";

describe("the data folder", () => {
  const cases = [
    ["windows", { LOCALAPPDATA: "local" }, "local/Armada"],
    ["darwin", { HOME: "home" }, "home/Library/Application Support/Armada"],
    ["linux", { HOME: "home", XDG_DATA_HOME: "" }, "home/.local/share/armada"],
    ["linux", { HOME: "home", XDG_DATA_HOME: "xdg" }, "xdg/armada"],
  ];
  for (const [os, env, expected] of cases) {
    it(`on ${os} is ${expected}`, () => {
      assertEquals(chooseDataFolder(undefined, os, (name) => env[name]), join(expected));
    });
  }

  it("is the one asked for, as a full path", () => {
    assertEquals(chooseDataFolder("7b", "linux", () => "home"), resolve("7b"));
  });

  it("must be named by a user with no home", () => {
    assertThrows(() => chooseDataFolder(undefined, "linux", () => undefined), StartError, "--data");
  });

  it("is refused on a network share", () => {
    const places = { drives: { Z: "network" } };
    for (const asked of ["\\\\server\\teachers", "Z:\\Armada"]) {
      assertThrows(
        () => chooseDataFolder(asked, "windows", () => "", places),
        StartError,
        "network share",
      );
    }
  });
});

describe("“Armada data” beside the program", () => {
  /** What a start chooses, with the program on the drive E, and the PC's own data under `root`. */
  function chosen(root, kind) {
    const env = {
      LOCALAPPDATA: root,
      ARMADA_FILE: "E:/armada.exe",
      ARMADA_DRIVES: `C=fixed,E=${kind}`,
    };
    return chooseDataFolder(undefined, "windows", (name) => env[name]);
  }

  it("is chosen on a stick, unless the PC holds data, and on no other drive", () =>
    inScratchFolder(async (root) => {
      const [own, beside] = [join(root, "Armada"), join("E:/", "Armada data")];
      assertEquals(["removable", "fixed", "network"].map((kind) => chosen(root, kind)), [
        beside,
        own,
        own,
      ]);
      assertEquals(readdirSync(root), []);
      await openDataFolder(own, console.error).close();
      assertEquals(chosen(root, "removable"), beside);
      await Deno.copyFile(fixture(2), join(own, "armada.db"));
      assertEquals(chosen(root, "removable"), own);
      await Deno.writeTextFile(join(own, "armada.db"), "damaged ".repeat(99));
      assertEquals(chosen(root, "removable"), own);
    }));

  it("is used wherever it exists, unless --data says otherwise", () =>
    inScratchFolder(async (root) => {
      await Deno.mkdir(join(root, "Armada data"));
      const env = (name) => ({ HOME: "home", ARMADA_FILE: join(root, "armada") })[name];
      assertEquals([undefined, "7b"].map((asked) => chooseDataFolder(asked, "linux", env)), [
        join(root, "Armada data"),
        resolve("7b"),
      ]);
    }));
});
