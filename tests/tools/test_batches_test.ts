import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { runBatches } from "../../tools/test_batches.ts";

describe("batches of tests", () => {
  it("start in order, each as soon as a job is free", async () => {
    const running = new Map();
    const run = ([file]) =>
      new Promise((resolve) => running.set(file, () => resolve({ passed: true, output: file })));
    const finish = (file) => new Promise((resolve) => resolve(running.get(file)()));
    const all = runBatches([["slow"], ["b"], ["c"]], 2, run, () => {});
    assertEquals([...running.keys()], ["slow", "b"]);
    await finish("b");
    assertEquals([...running.keys()], ["slow", "b", "c"]);
    await finish("c");
    await finish("slow");
    assertEquals(await all, true);
  });

  it("are not passed by running none of them", async () => {
    for (const DENO_JOBS of ["-1", "0.5"]) {
      const args = ["run", "--no-remote", "--allow-all", "tools/run_tests.ts"];
      const env = { DENO_JOBS, CI: "" };
      const { code, stderr } = await new Deno.Command(Deno.execPath(), { args, env }).output();
      assertEquals(code, 1);
      assertStringIncludes(new TextDecoder().decode(stderr), "DENO_JOBS must be a whole number");
    }
  });

  it("show a failure at once, go on, and end with it", async () => {
    const run = ([file]) => Promise.resolve({ passed: file !== "a", output: `ran ${file}` });
    const printed = [];
    const passed = await runBatches([["a", "b"], ["c"]], 1, run, (text) => printed.push(text));
    assertEquals(printed, ["Starting a b", "ran a", "Starting c", "ran c", "ran a"]);
    assertEquals(passed, false);
  });
});
