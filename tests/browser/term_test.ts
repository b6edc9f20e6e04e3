import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Database } from "../../store/database.ts";
import {
  assertAccessible,
  clientOf,
  overflowOf,
  pauseLikeAPerson,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { beat, playOut, WEEK_MS } from "../support/school.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function hostOf(lab) {
  const page = await lab.visitor();
  await page.goto(await lab.server.hostLink());
  return page;
}

async function makeClass(host, name, list, reading) {
  await host.goto("/host/classes");
  await host.getByLabel("Name of the class").fill(name);
  await host.locator("textarea").fill(list);
  await press(host, "Check the list");
  if (reading) await host.getByRole("button", { name: reading }).click();
  await host.locator(".listing").waitFor();
  await assertAccessible(host);
  await press(host, "Save the class");
  await host.locator(".pupils").waitFor();
  return new URL(host.url()).pathname;
}

async function start(lab, host, name) {
  await host.goto("/host");
  await press(host, name);
  await host.locator('#today [aria-pressed="true"]', { hasText: name }).waitFor();
  await lab.readLessonCode(await clientOf(lab, host));
}

/** Each pupil comes with a browser that has never seen Armada. */
async function pupil(lab, name, { pin, device } = {}) {
  const page = await lab.visitor(device);
  await page.goto("/");
  await press(page, name);
  if (pin) {
    await page.getByLabel("Your PIN").fill(pin);
    await page.keyboard.press("Enter");
  }
  await page.locator(".lobby").waitFor();
  return page;
}

const clientsOf = (lab, ...pages) => Promise.all(pages.map((page) => clientOf(lab, page)));
const leave = (...pages) => Promise.all(pages.map((page) => page.context().close()));

async function aWeekPasses(lab) {
  await lab.kill();
  const database = new Database(`${lab.folder}/armada.db`);
  database.run("UPDATE lessons SET started_at = started_at - ?", WEEK_MS);
  database.run("UPDATE lessons SET interruption = json_set(interruption, '$.at', 0)");
  database.run("UPDATE events SET at = at - ?", WEEK_MS);
  database.run(
    "UPDATE settings SET value = json_set(value, '$.startedAt', 0) WHERE name = 'lesson'",
  );
  database.close();
  lab.lessonCode = null;
  await lab.restart();
}

async function markbookOf(host, path) {
  await host.goto(`${path}/markbook`);
  await assertAccessible(host);
  return await host.locator(".markbook tbody tr").evaluateAll((rows) =>
    // The hit rate depends on who was drawn to shoot first, and nobody has practised.
    rows.map(({ cells }) =>
      [...cells].map((cell) => cell.lastChild?.textContent ?? "").toSpliced(6, 4).join()
    )
  );
}

describe("a term in the browser", () => {
  it(
    "takes two classes through two weeks, and the markbooks agree with what was played",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      const a = await makeClass(
        host,
        "7A",
        "No\tNama\n1\tAyu Lestari\n2\tBudi Santoso\n3\tCitra Dewi\n4\tDani",
      );
      const b = await makeClass(host, "7B", "Sari,Eka\nNugroho,Fajar", "Eka Sari");
      await press(host, "With PINs");
      await host.getByRole("link", { name: "PIN slips" }).click();
      await host.locator(".slips").waitFor();
      const pins = (await host.locator(".slips b").allInnerTexts()).map((text) => text.slice(-4));
      const sevenB = async () => [
        await pupil(lab, "Eka Sari", { pin: pins[0] }),
        await pupil(lab, "Fajar Nugroho", { pin: pins[1] }),
      ];

      const early = await lab.visitor();
      await early.goto("/");
      await start(lab, host, "7A");
      await early.getByLabel("Lesson code").fill(lab.lessonCode.toLowerCase());
      await assertAccessible(early);
      await press(early, "Join");
      await press(early, "Ayu Lestari");
      await early.locator(".lobby").waitFor();
      const budi = await pupil(lab, "Budi Santoso", { device: PHONE });
      await beat(...await clientsOf(lab, early, budi));
      await press(budi, "Bahasa Indonesia");
      await budi.locator('html[lang="id"]').waitFor();
      const unfinished = await (await clientOf(lab, budi)).do("/matches", { opponent: "cadet" });
      await start(lab, host, "7B");
      await early.getByLabel("Lesson code").fill(lab.lessonCode);
      await press(early, "Join");
      await early.getByRole("button", { name: "Eka Sari" }).waitFor();
      await assertAccessible(early);
      await leave(early, budi);
      const firstWeek = await sevenB();
      await beat(...await clientsOf(lab, ...firstWeek));
      await leave(host, ...firstWeek);

      await aWeekPasses(lab);
      const nextHost = await hostOf(lab);
      await start(lab, nextHost, "7A");
      const budiAgain = await pupil(lab, "Budi Santoso");
      await budiAgain.locator(`html[lang="id"] a[href="${unfinished}"]`).waitFor();
      const crew = await lab.visitor();
      await crew.goto("/");
      await crew.getByRole("link", { name: "We share this PC" }).click();
      await crew.getByLabel("First pupil").selectOption("Ayu Lestari");
      await crew.getByLabel("Second pupil").selectOption("Citra Dewi");
      await assertAccessible(crew);
      await press(crew, "Start");
      await press(nextHost, "Start the tournament");
      for (const page of [crew, budiAgain]) {
        await page.locator('[action="/tournament/join"] button').click();
      }
      await crew.locator("#place").waitFor();
      const match = new URL(crew.url()).pathname;
      const pair = await clientsOf(lab, crew, budiAgain);
      for (const player of pair) await player.lockIn(match);
      await playOut(match, ...pair);
      await start(lab, nextHost, "7B");
      await leave(crew, budiAgain);
      await pupil(lab, "Fajar Nugroho", { pin: pins[1] });

      assertEquals(await markbookOf(nextHost, a), [
        "1,Ayu Lestari,2,1,1,1216,present,present,2",
        "2,Budi Santoso,2,2,0,1184,present,present,0",
        "3,Citra Dewi,1,0,0,1200,absent,present,2",
        "4,Dani,0,0,0,1200,absent,absent,",
      ]);
      assertEquals(await markbookOf(nextHost, b), [
        "1,Eka Sari,1,1,1,1216,present,absent",
        "2,Fajar Nugroho,2,1,0,1184,present,present",
      ]);
    }),
  );

  it(
    "shows 42 long names on one screen of the console, and freezes theirs",
    withLab(async (lab) => {
      const host = await hostOf(lab);
      const names = Array.from(
        { length: 42 },
        (_, n) =>
          `${n + 10}th Wahyuningsih Wulandari Kusumawardhani Mangkunegara Putri`.slice(0, 60),
      );
      const path = await makeClass(host, "9C", `Name\n${names.join("\n")}`);
      await assertAccessible(host);
      await start(lab, host, "9C");
      const page = await pupil(lab, names[0], { device: PHONE });
      await host.locator(".roll > .here").waitFor();
      assertEquals(await overflowOf(host), { sideways: 0, down: 0 });
      await assertAccessible(host);
      assertEquals((await overflowOf(page)).sideways, 0);

      await page.getByRole("button", { name: /Cadet/ }).click();
      await host.locator(".roll > .playing").waitFor();
      await press(host, "Freeze every screen");
      const cover = await page.locator("#freeze > div").boundingBox();
      assertEquals(cover, { x: 0, y: 0, ...PHONE.viewport });
      await host.getByRole("button", { name: "Let them play on" }).waitFor();
      await pauseLikeAPerson(host);
      await press(host, "Let them play on");
      await press(page, "Random");
      await page.locator("#ready .primary").waitFor();

      await host.setViewportSize(PHONE.viewport);
      for (const at of ["/host", "/host/classes", path, `${path}/markbook`]) {
        await host.goto(at);
        assertEquals((await overflowOf(host)).sideways, 0, at);
      }
    }),
  );
});
