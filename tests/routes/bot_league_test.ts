import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { RULE_SETS } from "../../game/rules.ts";
import { TEXTS } from "../../views/texts.ts";
import { answer, postStep } from "../support/programs.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const LEAGUE = "/bots/editor/league";

const botOf = ({ room }, name) => room.bots.register.ownedBy(room.players.byName(name).id);
const matchesOf = (server, name) => server.room.matches.unfinishedOf(botOf(server, name).id);

function resign(server, name) {
  const [{ setup }] = matchesOf(server, name);
  server.room.matches.act(botOf(server, name).id, setup.code, { type: "resign" });
}

/** Enters a pupil's bot and gets its matches against the levels out of the way, one pupil at a time. */
async function waitingPupil(server, name) {
  server.time.advance(4000);
  const pupil = await server.person(name);
  const step = await postStep(pupil, LEAGUE);
  for (const level of Object.values(TEXTS.en.game.levels)) {
    assertStringIncludes((await answer(pupil, step)).panel, `Playing ${level}`);
    resign(server, name);
  }
  pupil.ask = () => answer(pupil, step);
  assertStringIncludes((await pupil.ask()).panel, "Waiting for an opponent");
  return pupil;
}

/** Plays as the page does. */
async function playUntil(pupil, isEnough) {
  let step = await pupil.ask();
  while (!isEnough()) step = await answer(pupil, step);
}

describe("a pupil's bot", () => {
  it(
    "is named after its owner, and is the same bot each time",
    withServer(async (server) => {
      await server.bot("Sari-bot");
      const [sari, long] = [await server.person("Sari"), await server.person("É".repeat(24))];
      await (await server.host()).do("/host/admissions", { open: "off" });
      for (const pupil of [sari, long, sari]) await postStep(pupil, LEAGUE);
      const { id, name, kind } = botOf(server, "Sari");
      assertEquals([name, kind], ["Sari-bot2", "bot"]);
      assertEquals(botOf(server, "É".repeat(24)).name, `${"É".repeat(20)}-bot`);

      server.room.players.signOut(id);
      await postStep(sari, LEAGUE);
      assertEquals([botOf(server, "Sari").id, botOf(server, "Sari").signedIn], [id, true]);
    }),
  );

  it(
    "sheds a name that the host has taken from its owner",
    withServer(async (server) => {
      const rude = await server.person("Rude");
      await postStep(rude, LEAGUE);
      const { id } = server.room.players.byName("Rude");
      await (await server.host()).do(`/host/players/${id}/rename`, { name: "Polite" });
      await postStep(rude, LEAGUE);
      assertEquals(botOf(server, "Polite").name, "Polite-bot");
    }),
  );

  it(
    "is seen only by its owner's class, changes class with them, and is erased with it",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await ayu.do("/bots/editor", { language: "python", source: "# Ayu wrote this" });
      await answer(ayu, await postStep(ayu, LEAGUE));
      resign(server, "Ayu Lestari");
      const { id } = botOf(server, "Ayu Lestari");
      await host.do(`${b}/start`);
      assertFalse((await host.page("/bots")).includes("Ayu"));

      await host.do(`/host/pupils/${idOf("Ayu Lestari")}/move`, { class: b.split("/").at(-1) });
      await postStep(await server.person("Ayu Lestari"), LEAGUE);
      await host.do(`${a}/erase`, { confirm: "erase" });
      assertEquals(botOf(server, "Ayu Lestari").id, id);
      assertStringIncludes(await host.page("/bots"), "Ayu Lestari-bot");

      await host.do(`${b}/erase`, { confirm: "erase" });
      for (const table of ["programs", "bot_owners", "bot_records"]) {
        assertEquals(server.database.all(`SELECT * FROM ${table}`), [], table);
      }
    }),
  );

  it(
    "is told to try again while the room is frozen",
    withServer(async (server) => {
      const [sari, host] = [await server.person("Sari"), await server.host()];
      const step = await answer(sari, await postStep(sari, LEAGUE));
      await host.do("/host/freeze", { frozen: "on" });
      const { status, headers } = await sari.htmx(step.next);
      assertEquals([status, headers.get("retry-after")], [409, "1"]);
      await host.do("/host/freeze", { frozen: "off" });
      assertMatch((await answer(sari, step)).next, /shots=1$/);
    }),
  );

  it(
    "stays out once the host has removed it",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const step = await postStep(sari, LEAGUE);
      await (await server.host()).do(`/host/players/${botOf(server, "Sari").id}/remove`);
      for (const path of [step.next, LEAGUE]) {
        assertMatch((await postStep(sari, path)).fault.message, /taken your bot out/);
      }
    }),
  );

  it(
    "fires once when an answer is sent twice, and goes on after a restart",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const step = await answer(sari, await postStep(sari, LEAGUE));
      const next = await answer(sari, step);
      server.restart();
      assertEquals(await answer(sari, step), next);
      assertMatch((await answer(sari, next)).next, /shots=2$/);
    }),
  );

  it(
    "gives up its match when its program blunders",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const step = await answer(sari, await postStep(sari, LEAGUE));
      assertMatch((await answer(sari, step, () => "None")).fault.message, /“None”/);
      assertEquals(matchesOf(server, "Sari"), []);
    }),
  );

  it(
    "cannot be made to fire by anyone else",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const step = await answer(sari, await postStep(sari, LEAGUE));
      assertEquals((await budi.post(step.next)).status, 404);
      await postStep(budi, LEAGUE);
      const { version } = matchesOf(server, "Sari")[0].position;
      await answer(budi, step);
      assertEquals(matchesOf(server, "Sari")[0].position.version, version);
    }),
  );
});

describe("the league", () => {
  it(
    "pairs waiting bots for as long as their matches are rated",
    withServer(async (server) => {
      const [sari, budi] = [await waitingPupil(server, "Sari"), await waitingPupil(server, "Budi")];
      const rated = () =>
        server.database.all("SELECT rated FROM players WHERE kind = 'bot'").map(({ rated }) =>
          rated
        );
      await Promise.all([sari, budi].map((pupil) => playUntil(pupil, () => rated()[0] === 3)));
      assertEquals(rated(), [3, 3]);
      assertStringIncludes((await budi.ask()).panel, "Waiting");
      assertMatch((await sari.ask()).panel, /Waiting.*against Budi-bot/s);
    }),
  );

  it(
    "does not pair a bot whose tab has gone, or while the room is paused",
    withServer(async (server) => {
      const [sari, budi] = [await waitingPupil(server, "Sari"), await waitingPupil(server, "Budi")];
      server.time.advance(4000);
      assertStringIncludes((await sari.ask()).panel, "Waiting");
      await (await server.host()).do("/host/pause", { paused: "on" });
      for (const pupil of [sari, budi]) assertStringIncludes((await pupil.ask()).panel, "Waiting");
    }),
  );

  it(
    "takes a bot's offer, but not a person's",
    withServer(async (server) => {
      const sari = await waitingPupil(server, "Sari");
      await (await server.person("Budi")).do("/matches", { opponent: "human" });
      assertStringIncludes((await sari.ask()).panel, "Waiting");
      const robo = await server.bot("Robo");
      const { code } = (await robo.api("/matches", { opponent: "human", rules: "classic" })).json;
      await robo.api(`/matches/${code}/fleet`, { fleet: "random" });
      const asked = sari.ask();
      const { turn, seat } = (await robo.api(`/matches/${code}?after=2`)).json;
      if (turn === seat) await robo.api(`/matches/${code}/shots`, { cell: "A1" });
      assertEquals((await asked).questions[0].ships, [5, 4, 3, 3, 2]);
    }),
  );

  it(
    "enters a tournament that is open to bots, and leaves it with the tab",
    withServer(async (server) => {
      const sari = await waitingPupil(server, "Sari");
      await (await server.host()).do("/host/tournament", { minutes: "30", field: "bots" });
      assertStringIncludes((await sari.ask()).panel, "Sari-bot is in the tournament");
      while (matchesOf(server, "Sari").length === 0) server.time.advance(1000);
      const step = await sari.ask();
      assert(matchesOf(server, "Sari")[0].setup.tournament && step.questions);
      await postStep(sari, step.quit);
      assertEquals(matchesOf(server, "Sari"), []);
      assertEquals([...server.room.tournaments.running.entries.values()], ["left"]);
    }),
  );

  it(
    "is put in no play-off under rules that it does not know",
    withServer(async (server) => {
      const [sari, host] = [await waitingPupil(server, "Sari"), await server.host()];
      await host.do("/host/tournament", { minutes: "5", field: "both" });
      await sari.ask();
      await sari.do("/tournament/join");
      await host.do("/host/tournament/end");
      const { text } = await host.post("/host/playoff", { size: "2", rules: "salvo" });
      assertStringIncludes(text, "only Sea battle and Classic");
      await host.do("/host/playoff", { size: "2", rules: "classic" });
    }),
  );

  for (
    const [what, plan] of Object.entries({
      "for people": { field: "people", rules: RULE_SETS.sea },
      "under rules that programs do not know": {
        field: "both",
        rules: { ...RULE_SETS.classic, name: "salvo", salvo: true },
      },
    })
  ) {
    it(
      `keeps out of a tournament ${what}`,
      withServer(async (server) => {
        const sari = await waitingPupil(server, "Sari");
        server.room.tournaments.start({ ...plan, clock: 30, bellAt: server.time.wall() + 600_000 });
        assertStringIncludes((await sari.ask()).panel, "is in the league");
        assertEquals(server.room.tournaments.running.entries.size, 0);
      }),
    );
  }
});
