import { describe, it } from "@std/testing/bdd";
import { battleBetween, clientOf, withLab } from "../support/browser.ts";
import { SEA_CELLS } from "../support/client.ts";
import { assertLikeFreshLoad } from "../support/drawing.ts";

/** Plays each stage in turn, and checks the pages of both players and a spectator after it. */
function inStages(fields, stagesOf) {
  return withLab(async (lab) => {
    const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi")];
    const { match, first, second } = await battleBetween(lab, sari, budi, fields);
    const spectator = await lab.player("Dewi");
    await spectator.goto(match);
    for (const stage of stagesOf(match, await clientOf(lab, first), await clientOf(lab, second))) {
      await stage();
      for (const page of [first, second, spectator]) await assertLikeFreshLoad(page);
    }
  });
}

describe("a page that is sent only what changed looks like a fresh load", () => {
  it(
    "through hits, sinkings and misses, to the last shot and a rematch",
    inStages({ clock: "600" }, (match, first, second) => [
      async () => {
        await first.fire(match, "A1", "J5", "B7");
        await second.fire(match, "E3", "F3", "A3", "J10");
      },
      () => first.fire(match, ...SEA_CELLS.slice(1, -1)),
      () => second.do(`${match}/rematch`),
    ]),
  );

  it(
    "through a weapon, to a resignation that shows the fleets",
    inStages({ rules: "arsenal", clock: "0" }, (match, first, second) => [
      async () => {
        await first.do(`${match}/aim`, { weapon: "bomb" });
        await first.do(`${match}/aim`, { cell: "B2" });
        await first.do(`${match}/aim`, { do: "fire" });
        await second.do(`${match}/aim`, { weapon: "torpedo" });
        await second.do(`${match}/aim`, { cell: "C3" });
      },
      () => first.do(`${match}/resign`),
    ]),
  );
});
