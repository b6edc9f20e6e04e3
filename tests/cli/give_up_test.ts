import { assert, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { windowMayVanish } from "../../cli/give_up.ts";

const DOUBLE_CLICK = { os: "windows", standalone: true, hasKeyboard: true, prompt: undefined };

describe("an error at start-up", () => {
  it("is held on screen after a double-click on Windows", () => {
    assert(windowMayVanish(DOUBLE_CLICK));
  });

  it("holds up no command prompt, script, clone or other system", () => {
    const others = [{ prompt: "$P$G" }, { hasKeyboard: false }, { standalone: false }, {
      os: "linux",
    }];
    for (const other of others) assertFalse(windowMayVanish({ ...DOUBLE_CLICK, ...other }));
  });
});
