import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { targetsOf } from "../../game/melee.ts";
import { cellsMarked } from "../../game/waters.ts";
import { alertIn, QUICK_FLEET, startBattle } from "../support/client.ts";
import { meleeView, QUICK_CELLS, startMelee } from "../support/melee.ts";
import { rowsOf, school } from "../support/school.ts";
import { TestServer, withServer } from "../support/test_server.ts";

const NAMES = ["Ayu Lestari", "Budi Santoso", "Citra Dewi", "Dani Putra"];

async function people(server, count, names = NAMES) {
  const all = [];
  for (const name of names.slice(0, count)) {
    all.push(Object.assign(await server.person(name), { id: server.room.players.byName(name).id }));
  }
  return all;
}

const seated = (server, match) =>
  meleeView(server, match).players.map((player) => player?.name ?? null);

/** Whoever is on turn fires at the first open cell of the first rival allowed. */
async function fireOnce(server, match, all) {
  const { position } = meleeView(server, match);
  const [target] = targetsOf(position, position.turn);
  const cell = formatCell(cellsMarked(position.sides[target].waters, "unknown")[0]);
  const shooter = all.find(({ id }) => id === position.sides[position.turn].player.id);
  await shooter.do(`${match}/shots`, { target, cell });
}

async function playOut(server, match, all) {
  for (await server.settle(); !meleeView(server, match).position.outcome; await server.settle()) {
    await fireOnce(server, match, all);
  }
  return meleeView(server, match);
}

describe("a melee's table", () => {
  it(
    "fills by joining, inviting and the computer, and begins with fewer if its creator says so",
    withServer(async (server) => {
      const [ayu, budi, citra, dani] = await people(server, 4);
      const match = await ayu.do("/matches", { seats: "6" });
      const { setup } = meleeView(server, match);
      assertEquals([setup.rules.name, setup.clock], ["quick", 15]);
      await budi.do(`${match}/join`);
      await ayu.do(`${match}/invite`, { name: "citra dewi" });
      await dani.do("/lobby/join", { code: setup.code });
      await budi.do(`${match}/cancel`);
      assertStringIncludes(
        alertIn((await ayu.post(`${match}/start`)).text),
        "three captains, and has 2",
      );
      assertEquals((await dani.post(`${match}/computer`, { level: "cadet" })).status, 403);
      await citra.do(`${match}/join`);
      await ayu.do(`${match}/computer`, { level: "cadet" });
      await dani.lockIn(match, QUICK_FLEET);
      await ayu.do(`${match}/start`);
      server.restart();
      assertEquals(seated(server, match), [NAMES[0], "cadet", NAMES[2], NAMES[3]]);
      assertEquals(meleeView(server, match).position.sides.map(({ ready }) => ready), [
        false,
        true,
        false,
        true,
      ]);
      assertEquals((await budi.post(`${match}/join`)).status, 409);
    }),
  );

  for (
    const [fields, cause] of [
      [{ seats: "7" }, "2 to 6 seats"],
      [{ seats: "many" }, "2 to 6 seats"],
      [{ seats: "5", teams: "on" }, "4 or 6 captains, not 5"],
      [{ opponent: "human", teams: "on" }, "4 or 6 captains, not 2"],
      [{ seats: "3", opponent: "device" }, "device"],
    ]
  ) {
    it(
      `is refused for ${JSON.stringify(fields)}`,
      withServer(async (server) => {
        const { status, text } = await (await server.person("Ayu")).post("/matches", fields);
        assertEquals(status, 422);
        assertStringIncludes(alertIn(text), cause);
      }),
    );
  }

  it(
    "loses a player who starts another clock, and frees a seat that was kept in vain",
    withServer(async (server) => {
      const [ayu, budi, citra] = await people(server, 4);
      const match = await ayu.do("/matches", { seats: "4" });
      await budi.do(`${match}/join`);
      await ayu.do(`${match}/invite`, { name: NAMES[3] });
      await startBattle(budi, citra, { clock: "600" });
      assertEquals(seated(server, match), [NAMES[0], null, null, null]);
      for (let minute = 0; minute < 5; minute++) {
        assertEquals(
          server.room.matches.invitationsTo(server.room.players.byName(NAMES[3]).id).length,
          1,
        );
        await ayu.get("/help");
        server.time.advance(61_000);
      }
      assertEquals(meleeView(server, match).keptFor, [null, null, null, null]);
    }),
  );

  it(
    "stays together for a rematch, where one who watched finds a seat",
    withServer(async (server) => {
      const [ayu, budi, citra, dani] = await people(server, 4);
      const match = await startMelee([ayu, budi, citra]);
      await playOut(server, match, [ayu, budi, citra]);
      assertEquals((await dani.post(`${match}/rematch`)).status, 403);
      const again = await budi.do(`${match}/rematch`);
      for (const player of [dani, ayu, citra]) {
        assertEquals(await player.do(`${match}/rematch`), again);
      }
      assertEquals(seated(server, again), [NAMES[1], NAMES[2], NAMES[0], NAMES[3]]);
      assertEquals(meleeView(server, again).position.phase, "placing");
    }),
  );

  it(
    "has one rematch, also after one that the host ended",
    withServer(async (server) => {
      const [host, all] = [await server.host(), await people(server, 3)];
      const [ayu, budi] = all;
      const first = await startMelee(all);
      for (const player of all) await player.do(`${first}/resign`);
      const second = await ayu.do(`${first}/rematch`);
      for (const player of all) await player.do(`${first}/rematch`);
      await host.do(`/host${second}/end`);
      for (const [one, other] of [[first, second], [second, first]]) {
        const third = await ayu.do(`${one}/rematch`);
        assertEquals(await budi.do(`${other}/rematch`), third);
        await ayu.do(`${third}/cancel`);
      }
    }),
  );

  it(
    "stops calling someone to a rematch that they keep declining",
    withServer(async (server) => {
      const all = await people(server, 3);
      const [ayu, budi, citra] = all;
      const match = await startMelee(all);
      for (const player of all) await player.do(`${match}/resign`);
      for (let time = 0; time < 3; time++) {
        const again = await ayu.do(`${match}/rematch`);
        await budi.do(`${again}/decline`);
        await citra.do(`${again}/join`);
        await ayu.do(`${again}/cancel`);
      }
      await ayu.do(`${match}/rematch`);
      const calls = all.map(({ id }) => server.room.matches.invitationsTo(id).length);
      assertEquals(calls, [0, 0, 1]);
    }),
  );

  it(
    "is listed only for bots that ask, which can then play it",
    withServer(async (server) => {
      const [ayu, bot] = [await server.person("Ayu"), await server.bot("Robo")];
      const match = await ayu.do("/matches", { seats: "3", rules: "sea" });
      const listed = async (query) =>
        (await bot.api(`/matches${query}`)).json.matches.map(({ seats }) => seats);
      assertEquals([await listed(""), await listed("?rules=all"), await listed("?seats=all")], [
        [],
        [],
        [3],
      ]);
      await ayu.do(`${match}/cancel`);

      let view = (await bot.api("/matches", { seats: 4, teams: true, opponent: "gunner" })).json;
      const path = `/matches/${view.code}`;
      await bot.api(`${path}/fleet`, { fleet: "random" });
      for (
        await server.settle();
        (view = (await bot.api(path)).json).phase !== "over";
        await server.settle()
      ) {
        const [target] = view.targets;
        const at = view.players[target].board.join("").indexOf(".");
        const cell = "ABCDEFG"[at % 7] + (Math.floor(at / 7) + 1);
        assertEquals(
          (await bot.api(`${path}/shots`, { cell, target: 2 })).json.error,
          "bad-target",
        );
        assertEquals((await bot.api(`${path}/shots`, { cell, target })).status, 200);
      }
      const places = view.players.map(({ place }) => place);
      assertEquals([places[0], places[1]], [places[2], places[3]]);
      assertEquals(server.room.record.bots(null, 1, 0)[0].against, {});
    }),
  );
});

describe("a melee under way", () => {
  it(
    "refuses a bad target with its cause, at no cost, and survives a restart in mid-turn",
    withServer(async (server) => {
      const all = await people(server, 3);
      const match = await startMelee(all, { rules: "salvo" }, Array(3).fill("random"));
      const { turn } = meleeView(server, match).position;
      for (
        const [target, cause] of [["", "whose board"], [turn, "your own"], ["9", "no such seat"], [
          "x",
          "no such seat",
        ]]
      ) {
        const { status, text } = await all[turn].htmx(`${match}/aim`, { cell: "A1", target });
        assertEquals(status, 409);
        assertStringIncludes(alertIn(text), cause);
      }
      const target = (turn + 2) % 3;
      await all[turn].do(`${match}/aim`, { cell: "J10", target: (turn + 1) % 3 });
      await all[turn].do(`${match}/aim`, { cell: "A1 B2", target });
      server.restart();
      await all[turn].do(`${match}/aim`, { cell: "C3 D4 E5", target });
      await all[turn].do(`${match}/aim`, { do: "fire" });
      assertEquals(
        meleeView(server, match).position.shots.map((shot) => shot.target),
        Array(5).fill(target),
      );
    }),
  );

  it(
    "goes on without those who leave, and places them by why they did",
    withServer(async (server) => {
      const { host } = await school(server);
      const [ayu, budi, citra, dani] = await people(server, 4);
      const match = await startMelee([ayu, budi, citra, dani]);
      await budi.do("/account/sign-out");
      await host.do(`/host/pupils/${citra.id}/move`, { class: "2" });
      await dani.do(`${match}/resign`);
      await dani.do("/matches", { opponent: "cadet", clock: "30" });
      const { position } = await playOut(server, match, [ayu]);
      assertEquals(position.outcome.places, [1, 3, null, 2]);
      const [header, ...rows] = await rowsOf(host, "/host/results.csv");
      assertEquals([header.at(-1), ...rows.map((row) => row.at(-1))], ["Place", "1", "3", "", "2"]);
      assertEquals(server.room.record.career(citra.id, 1).losses, 0);
      assertEquals(server.room.players.get(ayu.id).rating, 1200);
    }),
  );
});

describe("the host's deal", () => {
  it(
    "seats everyone present, puts their matches aside, and ends at the bell with a column in the markbook",
    withServer(async (server) => {
      const { host, a } = await school(server);
      assertEquals((await host.post("/host/melees")).status, 409);
      const all = await people(server, 4);
      for (const person of all) await person.page("/");
      const casual = (await startBattle(all[0], all[1], { clock: "10" })).match;
      await host.do("/host/melees", { seats: "3" });
      assert(meleeView(server, casual).putAside);
      for (const path of ["/host/melees", "/host/tournament"]) {
        assertEquals((await host.post(path, { minutes: "5" })).status, 409);
      }
      const dealt = server.room.matches.unfinished().filter(({ setup }) => setup.deal);
      const kinds = dealt.map(({ position }) =>
        position.sides.map(({ player }) => player.kind).join()
      );
      assertEquals(kinds, Array(2).fill("person,person,computer"));

      for (const { setup, position } of dealt) {
        const match = `/matches/${setup.code}`;
        for (const { player } of position.sides.slice(0, 2)) {
          await all.find(({ id }) => id === player.id).lockIn(match, QUICK_FLEET);
        }
        for (let shots = 0; shots < 4; shots++) {
          await server.settle();
          await fireOnce(server, match, all);
        }
      }
      await server.settle();
      const live = server.room.deals.standings();
      const wall = await host.page("/projector");
      assertEquals([
        wall.match(/class="shooter /g).length,
        wall.match(/scope="row" class="text"/g).length,
      ], [3, 2]);
      assertStringIncludes(await host.page("/host"), "2 melees are being played");
      await host.do("/host/melees/bell");
      assertStringIncludes(await host.page("/projector"), 'class="podium"');
      assertEquals(
        server.room.deals.standings().map(({ score }) => score),
        live.map(({ score }) => score),
      );
      assert(live[0].score > 0);
      const [header, ...rows] = await rowsOf(host, `${a}/markbook.csv`);
      assertStringIncludes(String(header), "Melee 1");
      assertEquals(
        rows.map((row) => Number(row.at(-1))),
        all.map(({ id }) => live.find(({ player }) => player === id).score),
      );
      assertEquals((await host.post("/host/melees/bell")).status, 409);
    }),
  );
});

describe("a fleet in a melee", () => {
  /** Like `QUICK_FLEET` it leaves column G alone, and differs everywhere else. */
  const OTHER_FLEET = "A1-A4 C2-E2 C4-D4 C6-D6";

  /** All that the others are sent while `owner` hides `fleet`. The next seat's fleet is sunk on the way. */
  async function transcript(owner, fleet) {
    const server = new TestServer({ seed: 5 });
    try {
      const all = await people(server, 6, [...NAMES, "Eka", "Fajar"]);
      const [watcher, bot, host] = [
        await server.person("Gita"),
        await server.bot("Spy"),
        await server.host(),
      ];
      await host.get("/projector");
      const match = await startMelee(all, { teams: "on" }, Object.assign([], { [owner]: fleet }));
      const victim = (owner + 1) % 6;
      const seen = [];
      for (let round = 0; round < 12; round++) {
        const { position } = meleeView(server, match);
        const targets = targetsOf(position, position.turn);
        const fire = (target, cell) => all[position.turn].htmx(`${match}/shots`, { target, cell });
        if (targets.includes(victim)) { for (const cell of QUICK_CELLS) await fire(victim, cell); }
        const target = targets.findLast((seat) => seat !== victim);
        const { text } = await fire(
          target,
          formatCell(
            cellsMarked(position.sides[target].waters, "unknown").find((cell) => cell % 10 === 6),
          ),
        );
        if (position.turn !== owner) seen.push(text);
        if (round % 4 < 3) continue;
        for (const visitor of [...all.toSpliced(owner, 1), watcher]) {
          for (const path of [match, `${match}/socket`, `${match}/review`]) {
            seen.push((await visitor.get(path)).text);
          }
        }
        seen.push((await host.get("/projector")).text, (await bot.api(match)).text);
      }
      assertEquals(meleeView(server, match).position.sides[victim].afloat, false);
      assertEquals(server.reports, []);
      return { seen, own: await all[owner].page(match) };
    } finally {
      await server.close();
    }
  }

  for (const owner of [0, 1, 2, 3, 4, 5]) {
    it(`in seat ${owner} changes nothing for rivals, team-mates, the sunk or watchers`, async () => {
      const [one, other] = [
        await transcript(owner, QUICK_FLEET),
        await transcript(owner, OTHER_FLEET),
      ];
      assertEquals(one.seen, other.seen);
      assertNotEquals(one.own, other.own);
    });
  }
});
