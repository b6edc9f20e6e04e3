import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  clientOf,
  LAPTOP,
  overflowOf,
  pauseLikeAPerson,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { CLASSIC_FLEET } from "../support/client.ts";
import { assertLikeFreshLoad } from "../support/drawing.ts";
import {
  LONG_NAMES,
  openCellIn,
  openSeatsIn,
  QUICK_CELLS,
  startMelee,
  turnIn,
} from "../support/melee.ts";

const frontOf = async (page) => Number(await page.locator(".melee").getAttribute("data-front"));

/** Takes one shot by clicking, at a rival that the page offers. Ships are looked for first. */
async function clickAShot(page) {
  if (await page.locator(`#card-${await frontOf(page)} .open`).count() === 0) {
    await page.locator("a.card:has(.open)").first().click();
  }
  const seat = await frontOf(page);
  const ids = await page.locator(`#side-${seat} .cell[data-mark="unknown"]`)
    .evaluateAll((cells) => cells.map(({ id }) => id));
  const id = ids.find((id) => QUICK_CELLS.includes(id.split("-")[1])) ?? ids[0];
  await page.locator(`#${id}`).click();
  await page.locator(`#${id}:not([data-mark="unknown"])`).waitFor({ state: "attached" });
}

/** One shot by whoever of these clients is on turn. False once the melee is over. */
async function postAShot(match, clients, cells) {
  const turn = turnIn(await clients[0].page(match));
  if (turn === null) return false;
  const html = await clients[turn].page(match);
  const [target] = openSeatsIn(html);
  await clients[turn].do(`${match}/shots`, { target, cell: openCellIn(html, target, cells) });
  return true;
}

const WATER = [..."EFG"].flatMap((column) => [1, 2, 3, 4, 5, 6, 7].map((row) => column + row));

/** By seat: 10 for each shot of theirs that hit, and whether their own fleet is afloat. */
async function countFromShots(lab, match) {
  const { shots, players } = (await (await lab.client().asBot("Counter")).api(match)).json;
  const hits = shots.filter(({ result }) => result !== "miss");
  return players.map((_, seat) => ({
    points: 10 * hits.filter((shot) => shot.seat === seat).length,
    afloat: hits.filter(({ target }) => target === seat).length < QUICK_CELLS.length,
  }));
}

async function assertScores(page, scores) {
  await page.locator(".result").waitFor();
  for (const [seat, score] of scores.entries()) {
    const inTable = page.locator(`.figures .seat${seat} th + td`);
    assertEquals(await inTable.textContent(), String(score));
    assertEquals(await page.locator(`#score-${seat}`).textContent(), String(score));
  }
}

describe("a melee", () => {
  it(
    "of two people and two levels goes from the lobby, through a killed server, to its places",
    withLab(async (lab) => {
      const [sari, budi] = [await lab.player("Sari"), await lab.player("Budi", PHONE)];
      await sari.getByRole("button", { name: "Melee" }).click();
      await budi.locator("#offers").getByRole("button", { name: "Join" }).click();
      await sari.locator(".roster").getByText("Budi").waitFor();
      for (const level of ["Captain", "Admiral"]) {
        await sari.getByRole("button", { name: level, exact: true }).click();
        await sari.locator(".roster").getByText(level).waitFor();
      }
      await assertAccessible(sari);
      await sari.getByRole("button", { name: "Begin with 4" }).click();
      const match = new URL(sari.url()).pathname;
      for (const page of [sari, budi]) {
        await page.locator("#random button").click();
        await page.locator("#ready .primary").click();
      }

      let shots = 0;
      while (await sari.locator(".result").count() === 0) {
        for (const page of [sari, budi]) {
          if (await page.locator('#turn[data-cue="turn"]').count() === 0) continue;
          if (++shots === 5) {
            const front = await frontOf(page);
            await lab.kill();
            await page.locator("#connection:not(:empty)").waitFor();
            await lab.restart();
            for (const each of [sari, budi]) {
              await each.locator("#connection:empty").waitFor({ state: "attached" });
            }
            assertEquals(await frontOf(page), front);
          }
          await clickAShot(page);
        }
      }
      assert(shots > 5);
      const scores = (await countFromShots(lab, match))
        .map(({ points, afloat }) => points + (afloat ? 30 : 0));
      for (const page of [sari, budi]) await assertScores(page, scores);
    }),
  );

  it(
    "of two teams of three fits both screens, stays like a fresh load, and adds its scores up",
    withLab(async (lab) => {
      const pages = [
        await lab.player(LONG_NAMES[0], LAPTOP),
        await lab.player(LONG_NAMES[1], PHONE),
      ];
      const clients = [];
      for (const page of pages) {
        await page.goto("/help");
        clients.push(await clientOf(lab, page));
      }
      for (const name of LONG_NAMES.slice(2)) clients.push(await lab.client().asPerson(name));
      const match = await startMelee(clients, { teams: "on" });
      const watcher = await lab.visitor();
      for (const page of [...pages, watcher]) await page.goto(`${match}?front=2`);

      for (let shot = 0; shot < 24; shot++) {
        await postAShot(match, clients, shot % 3 === 2 ? WATER : QUICK_CELLS);
      }
      for (const page of [...pages, watcher]) await assertLikeFreshLoad(page);
      for (const page of pages) {
        assertEquals((await overflowOf(page)).sideways, 0);
        for (const part of ["#turn", "#table", "#near .board", "#fire .board:visible"]) {
          const { y, height } = await page.locator(part).boundingBox();
          assert(y + height <= page.viewportSize().height, `${part} is out of sight`);
        }
        await assertAccessible(page);
      }

      while (await postAShot(match, clients, QUICK_CELLS));
      const counted = await countFromShots(lab, match);
      const [green, violet] = [0, 1].map((team) => {
        const members = counted.filter((_, seat) => seat % 2 === team);
        const bonus = members.some(({ afloat }) => afloat) ? 30 : 0;
        return members.reduce((sum, { points }) => sum + points, bonus);
      });
      for (const page of [...pages, watcher]) {
        await assertScores(page, counted.map(({ points }) => points));
        await page.getByText(`Green ${green}, Violet ${violet}.`).waitFor();
        await assertLikeFreshLoad(page);
      }
    }),
  );

  it(
    "stays like a fresh load through weapons and a captain's leaving",
    withLab(async (lab) => {
      const pages = [await lab.player("Sari"), await lab.player("Budi"), await lab.player("Dewi")];
      const clients = [];
      for (const page of pages) {
        await page.goto("/help");
        clients.push(await clientOf(lab, page));
      }
      const match = await startMelee(clients, { rules: "arsenal", fleet: CLASSIC_FLEET });
      const first = turnIn(await clients[0].page(match));
      const [second, third] = [(first + 1) % 3, (first + 2) % 3];
      const [shooter, next] = [pages[first], pages[second]];
      for (const page of [shooter, next]) await page.goto(`${match}?front=${third}`);

      await shooter.locator("#arm-sonar").click();
      await shooter.locator('#arm-sonar[aria-pressed="true"]').waitFor();
      await shooter.locator(`#seat${third}-B2`).click();
      await shooter.locator("#launch.primary").click();
      await next.getByText("used the sonar on").waitFor();
      await clients[second].do(`${match}/aim`, { weapon: "bomb" });
      await clients[second].do(`${match}/aim`, { target: first, cell: "B1" });
      for (const page of [shooter, next]) await assertLikeFreshLoad(page);
      await clients[second].do(`${match}/aim`, { do: "fire" });
      await clients[third].do(`${match}/resign`);
      for (const page of [shooter, next]) await assertLikeFreshLoad(page);
    }),
  );

  it(
    "brings a rival forward by key or without scripts, and never by itself",
    withLab(async (lab) => {
      const clients = [];
      for (const name of ["Sari", "Budi", "Dewi"]) clients.push(await lab.client().asPerson(name));
      const match = await startMelee(clients);
      const first = turnIn(await clients[0].page(match));
      const [second, third] = [(first + 1) % 3, (first + 2) % 3];
      const open = async (seat, options) => {
        const page = await lab.visitor({ ...LAPTOP, ...options });
        const cookies = [...clients[seat].cookies];
        await page.context()
          .addCookies(cookies.map(([name, value]) => ({ name, value, url: lab.origin })));
        await page.goto(match);
        return page;
      };

      const page = await open(first);
      await page.locator(`#seat${second}-G7`).focus();
      await page.keyboard.press("n");
      await page.keyboard.press("Enter");
      await page.locator(`#seat${third}-G7[data-mark="miss"]`).waitFor();
      await page.locator(`#c${third}G7[data-mark="miss"]`).waitFor();

      const plain = await open(second, { javaScriptEnabled: false });
      await plain.locator(`#card-${first}`).click();
      await pauseLikeAPerson(plain);
      await plain.locator(`#seat${first}-G6`).click();
      await page.locator('#own-G6[data-mark="miss"]').waitFor();

      await clients[third].do(`${match}/shots`, { target: first, cell: "G5" });
      await page.locator('#turn[data-cue="turn"]').waitFor();
      assertEquals(await frontOf(page), third);
      await page.getByText("You fired here last turn").locator("visible=true").waitFor();
      const { x, y } = await page.locator(`#seat${third}-A1`).boundingBox();
      await page.mouse.dblclick(x + 9, y + 9);
      assertEquals(await frontOf(page), second);
      assertEquals(turnIn(await clients[0].page(match)), first);
      assertEquals(await page.locator(`#seat${second}-A1`).getAttribute("data-mark"), "unknown");
    }),
  );
});
