import { assert } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { simulate } from "./simulate.ts";

describe("a whole room", () => {
  it("keeps one true record through 500 steps at random", async () => {
    const { fault } = await simulate({ seed: 1, steps: 500 });
    assert(!fault, fault);
  });
});
