import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TEXTS } from "../../views/texts.ts";
import { alertIn, CLASSIC_FLEET, QUICK_FLEET, startBattle } from "../support/client.ts";
import {
  LONG_NAMES,
  openCellIn,
  openSeatsIn,
  QUICK_CELLS,
  startMelee,
  turnIn,
} from "../support/melee.ts";
import { eventually, withServer } from "../support/test_server.ts";

const NAMES = ["Sari", "Budi", "Dewi", "Agus", "Rina", "Joko"];
const WATER = [..."EFG"].flatMap((column) => [1, 2, 3, 4, 5, 6, 7].map((row) => column + row));

async function people(server, count, names = NAMES) {
  const clients = [];
  for (const name of names.slice(0, count)) clients.push(await server.person(name));
  return clients;
}

/** A battle, with `at(n)` for the seat that is n after the one on turn. */
async function battle(server, count, fields) {
  const players = await people(server, count);
  const match = await startMelee(players, fields);
  const first = turnIn(await players[0].page(match));
  const at = (steps) => (first + steps) % count;
  const fire = (from, to, ...cells) =>
    cells.reduce(
      (done, cell) =>
        done.then(() => players[at(from)].do(`${match}/shots`, { target: at(to), cell })),
      Promise.resolve(),
    );
  return { match, players, at, fire, pageOf: (steps) => players[at(steps)].page(match) };
}

const textOf = (html, id) => new RegExp(`id="${id}"[^>]*>([^<]*)`).exec(html)?.[1];
const headlineIn = (html) => /<h1[^>]*>([^<]*)/.exec(html)[1].replaceAll("&#39;", "'");
const frontIn = (html) => Number(/data-front="(\d)"/.exec(html)[1]);
const rosterIn = (html) =>
  [...html.matchAll(/<strong><bdi>([^<]*)<\/bdi><\/strong><small>([^<]*)/g)]
    .map(([, name, notes]) => `${name} ${notes}`.trim());
const placesIn = (html) =>
  [...html.matchAll(/<td><b>(.)<\/b>.*?<bdi>([^<]*).*?<td>(\d+)/gs)].map((row) => row.slice(1));

describe("a melee's table", () => {
  it(
    "is listed with its free seats, and shows each visitor what they can do",
    withServer(async (server) => {
      const [sari, budi, dewi, agus] = await people(server, 4);
      const match = await sari.do("/matches", { seats: 5 });
      assertStringIncludes(await sari.page(match), "2 more captains to begin");
      assertStringIncludes(await budi.page(match), "Take a seat");
      await budi.do(`${match}/join`);
      assertMatch(await agus.page("/"), /Melee · Mini.*2 of 5 seats/s);
      assertEquals(headlineIn(await budi.page(match)), "Waiting for Sari to begin…");

      assertStringIncludes(await sari.page(`${match}/invite`), `action="${match}/invite"`);
      await sari.do(`${match}/invite`, { name: "dewi" });
      assertMatch(await dewi.page("/help"), /Sari invites you to a melee!.*\/join.*\/decline/s);
      for (const level of ["hunter", "hunter"]) await sari.do(`${match}/computer`, { level });
      const html = await sari.page(match);
      assertEquals(rosterIn(html), ["Sari", "Budi", "Dewi invited", "Hunter 1", "Hunter 2"]);
      assertStringIncludes(html, "Begin with 4");
      assertEquals(headlineIn(await agus.page(match)), "Every seat is taken or kept for someone.");

      await sari.do(`${match}/start`);
      await budi.lockIn(match, QUICK_FLEET);
      assertEquals(headlineIn(await budi.page(match)), "Waiting for Sari…");
      assertEquals(rosterIn(await sari.page(match)).slice(0, 2), [
        "Sari placing ships",
        "Budi ready",
      ]);
      assertStringIncludes(await sari.page("/help"), "Your match against 3 captains is ready!");
    }),
  );

  it(
    "can be given teams and made private, until someone else sits at it",
    withServer(async (server) => {
      const [sari, budi] = await people(server, 2);
      const first = await sari.do("/matches", { seats: 6 });
      const odd = await sari.post(`${first}/terms`, { seats: 5, teams: "on" });
      assertEquals(alertIn(odd.text), "Teams need 4 or 6 captains, not 5.");
      const match = await sari.do(`${first}/terms`, { seats: 4, teams: "on", private: "on" });
      assertStringIncludes(await sari.page(first), "The match was called off.");
      assertStringIncludes(await sari.page(match), "3 more captains to begin");
      assertMatch(await sari.page(match), /"on" selected>Only by code/);
      assertFalse((await budi.page("/")).includes("Team melee"));

      await budi.do(`${match}/join`);
      const html = await sari.page(match);
      assertEquals(rosterIn(html).slice(0, 3), ["Sari Green", "Budi Violet", "Free seat Green"]);
      assertFalse(html.includes(`${match}/terms`));
      for (const player of [sari, budi]) {
        assert((await player.post(`${match}/terms`, { seats: 3 })).status >= 400);
      }
      assertEquals(server.room.matches.unfinished().length, 1);
    }),
  );
});

describe("a melee's battle", () => {
  it(
    "says who hit whom, who is next, and why a rival cannot be chosen",
    withServer(async (server) => {
      const { at, fire, pageOf } = await battle(server, 4, { teams: "on", extraShot: "on" });
      const name = (steps) => NAMES[at(steps)];
      await fire(0, 1, "A7", "B7");
      assertEquals(textOf(await pageOf(1), "news"), `${name(0)} hit you at B7! Submarine sunk!`);
      assertMatch(await pageOf(2), new RegExp(`data-next="${at(1)}" data-hit="${at(1)}"`));
      await fire(0, 1, "G7");
      const html = await pageOf(0);
      assertEquals(textOf(html, "news"), `You missed ${name(1)} at G7.`);
      assertEquals(textOf(html, `team-${at(0) % 2}`), "20");
      assertStringIncludes(html, `data-bar="${at(1)}" class="bar again">Not twice in a row`);
      assertStringIncludes(html, `data-bar="${at(2)}" class="bar mate">Your team-mate`);
      assertEquals([openSeatsIn(html), frontIn(html)], [[at(3)], at(3)]);
    }),
  );

  it(
    "keeps the rival that was chosen without scripts, and sends shots there",
    withServer(async (server) => {
      const { match, players, at } = await battle(server, 3);
      const html = await players[at(0)].page(`${match}?front=${at(2)}`);
      assertStringIncludes(html, `form="fire" name="target" value="${at(2)}"`);
      assertStringIncludes(html, `; url=${match}?front=${at(2)}"`);
      for (const nonsense of [at(0), 9, "x", ""]) {
        assertEquals(frontIn(await players[at(0)].page(`${match}?front=${nonsense}`)), at(1));
      }
    }),
  );

  it(
    "says on whose board a volley is marked",
    withServer(async (server) => {
      const { match, players, at, pageOf } = await battle(server, 3, {
        rules: "salvo",
        fleet: CLASSIC_FLEET,
      });
      await players[at(0)].do(`${match}/aim`, { target: at(2), cell: "J9" });
      const html = await pageOf(0);
      assertStringIncludes(html, `At ${NAMES[at(2)]}: Mark 4 more cells.`);
      assertEquals(html.match(/id="[\w-]+"(?= class="cell marked)/g), [`id="seat${at(2)}-J9"`]);
      assertEquals(frontIn(html), at(2));
    }),
  );

  it(
    "ends with places, a replay, a line in the profile, and a rematch with room for a watcher",
    withServer(async (server) => {
      const { match, players, at, fire, pageOf } = await battle(server, 3, { extraShot: "on" });
      const [winner, second, leaver] = [0, 1, 2].map((steps) => NAMES[at(steps)]);
      await fire(0, 1, ...QUICK_CELLS);
      assertStringIncludes(await pageOf(1), "Sunk, but still firing");
      await players[at(2)].do(`${match}/resign`);
      assertStringIncludes(await pageOf(2), "You have left. Hunter plays your seat.");
      await fire(0, 2, ...QUICK_CELLS);

      const watcher = await server.person("Tono");
      const pages = [await pageOf(0), await pageOf(1), await pageOf(2), await watcher.page(match)];
      assertEquals(pages.map(headlineIn), [
        "Victory!",
        "2nd place",
        "3rd place",
        `${winner} wins!`,
      ]);
      assertEquals(placesIn(pages[1]), [["1", winner, "250"], ["2", second, "0"], [
        "3",
        leaver,
        "0",
      ]]);
      assertStringIncludes(pages[0], "medals.svg#brawler");
      assertEquals(
        server.room.record.ofMatch(match.split("/")[2]).map(({ leftEarly }) => leftEarly),
        [0, 1, 2].map((seat) => seat === at(2)),
      );

      const replay = await watcher.page(`${match}/review?move=12`);
      assertStringIncludes(replay, `${winner} hit ${leaver} at A1!`);
      assertEquals(replay.match(/role="grid"/g).length, 3);
      const profile = /href="(\/players\/\d+)"/.exec(pages[1])[1];
      assertMatch(await watcher.page(profile), /2nd place.*Mini · Melee/s);

      assertFalse(pages[3].includes("/rematch"));
      const rematch = await players[at(0)].do(`${match}/rematch`);
      assertMatch(await pageOf(1), /Join the rematch.*Decline/s);
      assertStringIncludes(await watcher.page(match), "Take a seat in the rematch");
      assertEquals(await watcher.do(`${match}/rematch`), rematch);
    }),
  );

  it(
    "has a review that gives someone who left none of the computer's shots",
    withServer(async (server) => {
      const { match, players, at } = await battle(server, 3, { extraShot: "on" });
      await players[at(0)].do(`${match}/resign`);
      await server.settle();
      await players[at(1)].do(`${match}/resign`);
      await players[at(2)].post(`${match}/resign`);
      const html = await players[at(0)].page(`${match}/review?move=1`);
      assertStringIncludes(html, "Move 1 of");
      assertStringIncludes(html, TEXTS.en.review.neverFired({ name: NAMES[at(0)] }));
    }),
  );

  it(
    "has styles and a script that no other page loads",
    withServer(async (server) => {
      const [sari, budi] = await people(server, 2, ["Tono", "Wati"]);
      const { match } = await startBattle(sari, budi);
      for (const path of ["/", match]) assertFalse((await sari.page(path)).includes("/melee/"));
      assertStringIncludes(await (await battle(server, 3)).pageOf(0), "/melee/melee.css");
    }),
  );
});

describe("a shot in a melee of six", () => {
  /** For each of miss, hit and sinking: the most bytes that the shooter, a rival and a watcher got. */
  async function bytesOfShots(server, match, players, aim) {
    const viewers = [...players, await server.person(`Watcher ${players.length}`)];
    const lines = [];
    for (const viewer of viewers) lines.push(await server.socket(viewer, `${match}/socket`));
    const most = {};
    for (let round = 0; round < 2 * players.length; round++) {
      for (const [kind, cells] of Object.entries(PLAN)) {
        const { shooter, fields } = await aim(cells);
        if (!fields.cell) continue;
        await server.settle();
        const before = lines.map(({ frames }) => frames.length);
        await shooter.do(`${match}/shots`, fields);
        for (const [index, viewer] of viewers.entries()) {
          const { frames } = lines[index];
          const frame = await eventually(() =>
            frames.slice(before[index]).find((each) => each.includes('id="news"'))
          );
          const role = viewer === shooter
            ? "shooter"
            : players.includes(viewer)
            ? "rival"
            : "watcher";
          const key = `${/ sunk!/.test(frame) ? "sinking" : kind} ${role}`;
          most[key] = Math.max(most[key] ?? 0, new TextEncoder().encode(frame).length);
        }
      }
    }
    return most;
  }
  const PLAN = { hit: QUICK_CELLS.toReversed(), miss: WATER };

  for (const [what, fields] of [["alone", {}], ["in teams", { teams: "on" }]]) {
    it(
      `${what} sends each viewer at most twice what one between two does`,
      withServer(async (server) => {
        const terms = { rules: "quick", clock: 600, extraShot: "on" };
        const all = await people(server, 8, [
          ...LONG_NAMES,
          "Muhammad Surya Wicaksono",
          "Muhammad Yusuf Wicaksono",
        ]);
        const [six, two] = [all.slice(0, 6), all.slice(6)];
        const duel = (await startBattle(...two, terms)).match;
        const usual = await bytesOfShots(server, duel, two, async (cells) => {
          const shooter = await two[0].isOnTurn(duel) ? two[0] : two[1];
          const html = await shooter.page(duel);
          const cell = cells.find((cell) => new RegExp(`"enemy-${cell}"[^>]*"unknown"`).test(html));
          return { shooter, fields: { cell } };
        });
        const melee = await startMelee(six, { ...terms, ...fields });
        const crowded = await bytesOfShots(server, melee, six, async (cells) => {
          const shooter = six[turnIn(await six[0].page(melee))];
          const html = await shooter.page(melee);
          const target = openSeatsIn(html)[0];
          return { shooter, fields: { target, cell: openCellIn(html, target, cells) } };
        });
        assertEquals(Object.keys(crowded).length, 9);
        for (const [key, bytes] of Object.entries(crowded)) {
          assert(bytes <= 2 * usual[key], `${key}: ${bytes} bytes against ${usual[key]}`);
        }
      }),
    );
  }
});
