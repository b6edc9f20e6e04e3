import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Limits, RATES } from "../../live/runtime/limits.ts";
import { SharedWork } from "../../live/runtime/shared_work.ts";
import { WorkQueue } from "../../live/runtime/work_queue.ts";
import { ManualTime } from "../support/manual_time.ts";

function workshop() {
  const [queue, log] = [new WorkQueue(), []];
  const work = new SharedWork(queue, new Limits(new ManualTime(), true), 100);
  function* steps(name, count, each) {
    for (let step = 0; step < count; step++) {
      log.push(name);
      each?.(step);
      yield;
    }
    return name;
  }
  const ask = (asker, name, count, { signal = new AbortController().signal, each } = {}) =>
    work.get(name, { asker, signal }, () => steps(name, count, each));
  return { queue, log, ask };
}

describe("heavy work", () => {
  it("gives the computer's moves first, then pages, then each asker in turn", async () => {
    const { queue, log } = workshop();
    const patient = [["a1", 1], ["a2", 1], ["b1", 2]]
      .map(([name, asker]) => queue.run("patient", () => log.push(name), asker));
    queue.soon(() => log.push("page"));
    await Promise.all([...patient, queue.run("urgent", () => log.push("move"))]);
    assertEquals(log, ["move", "page", "a1", "b1", "a2"]);
  });

  it("is done once for all who wait for it", async () => {
    const { log, ask } = workshop();
    assertEquals(await Promise.all([ask(1, "x", 3), ask(2, "x", 3)]), ["x", "x"]);
    assertEquals([await ask(3, "x", 3), log.length], ["x", 3]);
  });

  it("lets one job through before those of someone who asked for thirty", async () => {
    const { ask } = workshop();
    let finished = 0;
    const greedy = Array.from({ length: 30 }, (_, n) => ask(1, `g${n}`, 10).then(() => finished++));
    await ask(2, "modest", 5);
    assertEquals(finished, 0);
    await Promise.all(greedy);
  });

  it("stops when nobody waits, and goes on from there when somebody does", async () => {
    const { log, ask } = workshop();
    const leaving = new AbortController();
    await ask(1, "x", 10, {
      signal: leaving.signal,
      each: (step) => step === 2 && leaving.abort(),
    });
    assertEquals(log.length, 3);
    assertEquals([await ask(2, "x", 10), log.length], ["x", 10]);
  });

  it("is limited for each player, and what is already there is free", async () => {
    const { ask } = workshop();
    for (let n = 0; n < RATES.analysesPerPlayer.burst; n++) await ask(1, `j${n}`, 0);
    assertEquals([(await ask(1, "more", 0)).code, await ask(1, "j0", 0), await ask(2, "more", 0)], [
      "too-fast",
      "j0",
      "more",
    ]);
  });

  it("fails for everyone who asks, if it fails", async () => {
    const { ask } = workshop();
    const each = () => {
      throw new Error("broken");
    };
    for (const asker of [1, 2]) {
      assertEquals(await ask(asker, "x", 1, { each }).catch(String), "Error: broken");
    }
  });
});
