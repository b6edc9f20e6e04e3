import { join, resolve } from "node:path";
import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { chooseDataFolder } from "../../cli/data_folder.ts";
import { StartError } from "../../cli/start_error.ts";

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
});
