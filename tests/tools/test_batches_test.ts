import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { runBatches } from "../../tools/test_batches.ts";

describe("batches of tests", () => {
  it("start in order, each as soon as a job is free", async () => {
    const running = new Map();
    const run = ([file]) =>
      new Promise((resolve) => running.set(file, () => resolve({ passed: true, output: file })));
    const finish = (file) => new Promise((resolve) => resolve(running.get(file)()));
    const printed = [];
    const all = runBatches([["slow"], ["b"], ["c"]], 2, run, (text) => printed.push(text));
    assertEquals([...running.keys()], ["slow", "b"]);
    await finish("b");
    assertEquals([...running.keys()], ["slow", "b", "c"]);
    await finish("c");
    await finish("slow");
    assertEquals([await all, printed], [true, ["b", "c", "slow"]]);
  });

  it("go on after a failure, and end with it", async () => {
    const run = ([file]) => Promise.resolve({ passed: file !== "a", output: `ran ${file}` });
    const printed = [];
    const passed = await runBatches([["a", "b"], ["c"]], 1, run, (text) => printed.push(text));
    assertEquals([passed, printed], [false, ["ran c", "ran a\nFailed: a b"]]);
  });
});
