import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Cache } from "../../live/runtime/cache.ts";

describe("a cache of values that differ in weight", () => {
  const table = [
    ["keeps all that fit", [["a", 4], ["b", 6]], "ab"],
    ["drops the oldest until the rest fit", [["a", 3], ["b", 3], ["c", 8]], "c"],
    [
      "counts a replaced value once, and as the latest",
      [["a", 5], ["b", 4], ["a", 6], ["c", 1]],
      "ac",
    ],
    ["keeps the latest, however heavy", [["a", 1], ["b", 99]], "b"],
  ];
  for (const [name, kept, left] of table) {
    it(name, () => {
      const cache = new Cache(10, (weight) => weight);
      for (const [key, weight] of kept) cache.keep(key, weight);
      assertEquals([..."abc"].filter((key) => cache.peek(key)).join(""), left);
    });
  }
});
