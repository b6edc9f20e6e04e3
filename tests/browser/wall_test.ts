import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { assertAccessible, clientOf, overflowOf, withLab } from "../support/browser.ts";
import { SEA_CELLS } from "../support/client.ts";
import { eventually } from "../support/test_server.ts";

const PROJECTORS = [{ width: 1280, height: 720 }, { width: 1024, height: 768 }];
const NAMES = Array.from(
  { length: 40 },
  (_, n) => `Putri ${n + 10} Wahyuningsih Wulandari Kusumawardhani Mangkunegara`,
);

/** Each part of the wall keeps inside its own place and inside the picture, on both projectors. */
async function assertFits(wall, scene) {
  await wall.locator(scene).first().waitFor();
  for (const size of PROJECTORS) {
    await wall.setViewportSize(size);
    const spilling = await wall.evaluate(() =>
      [...document.querySelectorAll(".projector > :not([hidden])")].filter((part) =>
        part.getBoundingClientRect().bottom > innerHeight + 1 ||
        part.scrollWidth > part.clientWidth + 1
      ).map(({ id }) => id)
    );
    assertEquals([spilling, await overflowOf(wall)], [[], { sideways: 0, down: 0 }], scene);
  }
}

/** The next match of a player, once it has been called. */
const matchOf = (player) =>
  eventually(async () =>
    /href="(\/matches\/\w+)" data-unopened/.exec(await player.page("/help"))?.[1]
  );

async function engage(first, second, match) {
  for (const player of [first, second]) await player.lockIn(match);
  if (await second.isOnTurn(match)) await second.fire(match, "J10");
  await first.fire(match, ...SEA_CELLS.slice(0, 8), "A7");
  await second.fire(match, ...SEA_CELLS.slice(4, 11));
}

describe("the wall in a browser", () => {
  it(
    "follows 40 long names from the door to a play-off's podium, through a restart",
    withLab(async (lab) => {
      const host = await lab.visitor();
      await host.goto(await lab.server.hostLink());
      const teacher = await clientOf(lab, host);
      await teacher.do(
        `${await teacher.do("/host/classes", { name: "9C", list: NAMES.join("\n") })}/start`,
      );
      await lab.readLessonCode(teacher);
      const wall = await lab.visitor({ reducedMotion: "reduce" });
      await wall.context().addCookies(await host.context().cookies());
      await wall.goto("/projector");
      const pupils = [];
      for (const name of NAMES) pupils.push(await lab.client().asPerson(name));
      await assertFits(wall, `.arrivals li:nth-child(${NAMES.length})`);

      await teacher.do("/host/pause", { paused: "on" });
      await teacher.do("/host/tournament", { minutes: "30", clock: "600" });
      for (const pupil of pupils) await pupil.do("/tournament/join");
      await teacher.do("/host/pause", { paused: "off" });
      const [a, b] = pupils;
      const match = await matchOf(a);
      await engage(a, b, match);
      await assertFits(wall, ".ticker p");
      const lettered = await wall.locator(".shooter th").evaluateAll((headings) =>
        headings.filter(({ clientWidth, clientHeight }) => Math.min(clientWidth, clientHeight) > 12)
      );
      assertEquals(lettered.length, 40);
      await assertAccessible(wall);

      await lab.kill();
      await lab.restart();
      await b.fire(match, ...SEA_CELLS.slice(0, 4), ...SEA_CELLS.slice(11));
      await wall.locator(".ticker .win").waitFor();
      await teacher.do("/host/tournament/end");
      await assertFits(wall, ".prizes .awards");

      for (const pupil of pupils) await pupil.page("/help");
      await host.getByRole("button", { name: "Top 8", exact: true }).click();
      // Only two have played, so the rest are level for six places.
      for (let place = 0; place < 6; place++) await host.getByRole("checkbox").nth(place).check();
      await host.getByRole("button", { name: "Start the play-off" }).click();
      await assertFits(wall, ".beside-draw");
      await assertAccessible(wall);
      await teacher.do("/host/playoff/cancel");
      await teacher.do("/host/playoff", { size: "2" });
      const final = await matchOf(b);
      const finalists = [b];
      for (const pupil of pupils) {
        if (pupil !== b && (await pupil.page("/help")).includes(final)) finalists.push(pupil);
      }
      await engage(...finalists, final);
      await assertFits(wall, ".final .ship[data-mark]");
      assertEquals(await wall.locator(".round").innerText(), "Final");

      const out = await lab.visitor();
      const cookies = pupils.find((pupil) => !finalists.includes(pupil)).cookies;
      await out.context().addCookies(
        [...cookies].map(([name, value]) => ({ name, value, url: lab.origin })),
      );
      await out.goto("/");
      await out.locator("#notices").getByRole("link", { name: "Watch" }).click();
      await out.waitForURL(final);
      await b.do(`${final}/resign`);
      await assertFits(wall, ".podium");
      assert(!(await wall.locator(".rank1").innerText()).includes(NAMES[1]));
    }),
  );
});
