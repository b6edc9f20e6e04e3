import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { assertEquals, assertFalse, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { chooseDataFolder, openData } from "../../cli/data_folder.ts";
import { StartError } from "../../cli/start_error.ts";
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

  it("is refused on a network share", async () => {
    const { message } = await openData("\\\\server\\teachers", console.error).catch((error) =>
      error
    );
    assertStringIncludes(message, "network share");
  });
});

describe("“Armada data” beside the program", () => {
  /** The folder that a start opens, with the program in `root`/stick and the user's home in `root`. */
  async function opened(root, drive, asked) {
    const env = {
      HOME: root,
      LOCALAPPDATA: root,
      ARMADA_FILE: join(root, "stick", "armada"),
      ARMADA_DRIVES: `Z=network,${root[0]}=${drive}`,
    };
    const data = await openData(asked, console.error, (name) => env[name]);
    await data.close();
    return data.path;
  }

  const inRoot = (test) => () =>
    inScratchFolder((root) => test(root, join(root, "stick", "Armada data")));

  it(
    "is made on a stick and nowhere else, and then used unless --data says otherwise",
    inRoot(async (root, beside) => {
      await opened(root, "fixed");
      assertFalse(existsSync(beside));
      assertEquals([await opened(root, "removable"), await opened(root, "fixed")], [
        beside,
        beside,
      ]);
      assertEquals(await opened(root, "removable", join(root, "7b")), join(root, "7b"));
    }),
  );

  it(
    "is not made if the PC holds data",
    inRoot(async (root, beside) => {
      const own = await opened(root, "fixed");
      await Deno.copyFile(fixture(2), join(own, "armada.db"));
      assertEquals(await opened(root, "removable"), own);
      await Deno.remove(join(own, "armada.db"));
      assertEquals([await opened(root, "removable"), existsSync(beside)], [own, false]);
    }),
  );

  it(
    "gives way to the PC's folder if the stick cannot be written",
    inRoot(async (root) => {
      await Deno.writeTextFile(join(root, "stick"), "");
      assertEquals(await opened(root, "removable"), await opened(root, "fixed"));
    }),
  );
});
