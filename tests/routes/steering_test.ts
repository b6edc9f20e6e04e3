import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, startBattle } from "../support/client.ts";
import { defeat, engage, entrants } from "../support/match_day.ts";
import { postStep } from "../support/programs.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const isSent = async (client, path = "/help") => (await client.page(path)).includes("data-sent");
const follow = async (client) => (await client.get("/follow")).location;
const viewAt = (server, match) => server.room.matches.view(null, match.split("/").at(-1));
const entered = ({ room }) =>
  [...room.tournaments.state.entries.keys()].map((id) => room.players.get(id).name).sort();

/** What a browser would send for the first form with this action, left as it is. */
function fieldsOf(page, action) {
  const forms = page.split("<form").filter((form) => form.includes(`action="${action}"`));
  const form = forms.find((form) => form.includes("<select")).split("</form>")[0];
  const menus = [...form.matchAll(/<select name="(\w+)">(.*?)<\/select>/gs)];
  return Object.fromEntries(menus.map(([, name, options]) => [
    name,
    (/value="(\w*)" selected/.exec(options) ?? /value="(\w*)"/.exec(options))[1],
  ]));
}

describe("sending the class", () => {
  it(
    "takes each pupil there once, latecomers too, and not again after a restart",
    withServer(async (server) => {
      const { host } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await host.do("/host/send", { to: "practice" });
      const budi = await server.person("Budi Santoso");
      assert(await isSent(ayu) && await isSent(budi, "/"));
      assertStringIncludes(await budi.page("/"), 'content="0; url=/follow"');
      const set = await follow(ayu);
      assertMatch(set, /^\/practice\/\w+$/);
      server.restart();
      assertFalse(await isSent(ayu));
      assertEquals(await follow(budi), set);
      await host.do("/host/send", { to: "editor" });
      assert(await isSent(ayu));
      assertEquals(await follow(ayu), "/bots/editor");
      assertFalse(await isSent(host, "/host"));
      assertEquals((await host.post("/host/send", { to: "moon" })).status, 422);
    }),
  );

  it(
    "leaves alone whoever is there already, then and when they move on",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await host.do("/host/send", { to: "editor" });
      assertFalse(await isSent(sari, "/socket?page=/bots/editor"));
      assert(await isSent(sari, "/socket?page=/help"));
      await sari.get("/help", { referer: "http://armada.test/bots/editor" });
      assertFalse(await isSent(sari));
    }),
  );

  it(
    "outlasts a press on the wrong class, and ends with the lesson or after two hours",
    withServer(async (server) => {
      const { host, a, b } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await host.do("/host/send", { to: "practice" });
      const set = server.room.steering.practiceSet;
      await host.do(`${b}/start`);
      assertFalse(await isSent(await server.person("Eka Sari")));
      await host.do(`${a}/start`);
      assert(await isSent(ayu));
      server.restart(2 * 60 * 60 * 1000);
      assertFalse(await isSent(ayu));
      await host.do("/host/new-class");
      await host.do(`${a}/start`);
      assert(server.room.steering.practiceSet !== set);
    }),
  );

  it(
    "stops a casual match's clock until both are back, and lets them be paired meanwhile",
    withServer(async (server) => {
      const host = await server.host();
      const pair = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(...pair, { clock: "10" });
      await host.do("/host/send", { to: "tournament" });
      // A page with no scripts loads once more before it follows.
      for (const player of pair) await player.page(match);
      server.time.advance(250);
      for (const player of pair) await follow(player);
      server.time.advance(20_000);
      assertEquals(viewAt(server, match).position.shots, []);
      assertFalse(viewAt(server, match).clock.running);

      await host.do("/host/tournament", { minutes: "5" });
      for (const player of pair) await player.do("/tournament/join");
      server.time.advance(250);
      assertEquals(server.room.matches.unfinished().length, 2);
      await host.do("/host/tournament/end");
      for (const player of pair) await player.page(match);
      server.time.advance(500);
      assert(viewAt(server, match).clock.running);
    }),
  );

  it(
    "withdraws offers, and makes no bot lose by closing its editor",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await sari.do("/lobby/quick");
      const step = await postStep(sari, (await postStep(sari, "/bots/editor/league")).next);
      await host.do("/host/send", { to: "editor" });
      const [{ setup }, ...others] = server.room.matches.unfinished();
      assertEquals([setup.creator.kind, others], ["bot", []]);
      await host.do("/host/send", { to: "lobby" });
      await postStep(sari, step.quit);
      assertEquals(viewAt(server, setup.code).position.outcome.winner, null);
    }),
  );

  it(
    "asks first during a tournament, and then rings its bell",
    withServer(async (server) => {
      const { host, players } = await entrants(server, ["Sari", "Budi"]);
      const match = await engage(server, ...players);
      const page = await host.page("/host");
      assertMatch(page, /id="send-practice"[^>]*hx-confirm="A tournament is running/);
      assertFalse(/id="send-tournament"[^>]*hx-confirm/.test(page));
      await host.do("/host/send", { to: "tournament" });
      assertFalse(await isSent(players[0], match));
      assertEquals(viewAt(server, match).position.phase, "battle");
      await host.do("/host/send", { to: "practice" });
      assertEquals(viewAt(server, match).position.outcome.reason, "bell");
    }),
  );

  it(
    "fetches it to melees that are dealt, and asks before it ends them",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await sari.page("/practice");
      await host.do("/host/melees", { seats: "3" });
      assertEquals(await follow(sari), "/");
      assertStringIncludes(await sari.page("/"), "data-unopened");
      assertMatch(await host.page("/host"), /id="send-lobby"[^>]*hx-confirm="Ring the bell/);
      await host.do("/host/send", { to: "practice" });
      assertEquals(server.room.deals.running, 0);
      await server.person("Dewi");
      assertStringIncludes(await server.visitor().page("/projector"), "2 on board");
      await host.do("/host/melees", { seats: "3" });
      await host.do("/host/plans/coordinates/steps/2");
      assert(server.room.tournaments.running);
    }),
  );

  it(
    "lets a play-off's players finish before they follow",
    withServer(async (server) => {
      const { host, players } = await entrants(server, ["Sari", "Budi"]);
      await defeat(server, ...players);
      await host.do("/host/tournament/end");
      await host.do("/host/playoff", { size: "2" });
      server.time.advance(250);
      await host.do("/host/send", { to: "practice" });
      assert(await isSent(await server.person("Dewi")));
      assertFalse(await isSent(players[0]));
      await defeat(server, ...players);
      assert(await isSent(players[0]));
    }),
  );
});

describe("a tournament", () => {
  it(
    "can enter everyone, latecomers too, but not again whoever leaves",
    withServer(async (server) => {
      const host = await server.host();
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      await startBattle(sari, budi);
      await (await server.bot("Robo")).api("/me");
      await host.do("/host/tournament", { minutes: "10", everyone: "on" });
      assertEquals(entered(server), ["Budi", "Sari"]);
      const dewi = await server.person("Dewi");
      assertEquals(await follow(dewi), "/tournament");
      server.time.advance(250);
      assertEquals(entered(server), ["Budi", "Dewi", "Sari"]);
      assert(server.room.matches.unfinished().at(-1).setup.tournament);
      await dewi.do("/tournament/leave");
      server.time.advance(250);
      assertStringIncludes(await dewi.page("/tournament"), "Join the tournament");
    }),
  );

  it(
    "is told to those in practice, the arcade or a match against the computer",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const solo = await sari.do("/matches", { opponent: "cadet", clock: "30" });
      const line = await server.socket(sari, "/socket?page=/practice");
      await host.do("/host/tournament", { minutes: "10" });
      server.time.advance(250);
      await line.until("A tournament has begun!");
      for (const path of ["/practice", "/arcade/river", solo]) {
        assertStringIncludes(await sari.page(path), "A tournament has begun!");
      }
      await sari.do("/tournament/join");
      assertFalse((await sari.page("/practice")).includes("has begun"));
      server.time.advance(21_000);
      assert(server.room.matches.unfinished().at(-1).setup.tournament);
    }),
  );

  it(
    "leaves its terms in the console's form, and in the play-off's",
    withServer(async (server) => {
      const terms = { rules: "quick", extraShot: "off", clock: "45", axes: "xy", typing: "on" };
      const { host } = await entrants(server, ["Sari", "Budi"], { ...terms, field: "both" });
      await host.do("/host/tournament/end");
      const page = await host.page("/host");
      assertEquals(fieldsOf(page, "/host/tournament"), { ...terms, field: "both" });
      assertStringIncludes(page, 'inputmode="numeric" value="10"');
      assertEquals(fieldsOf(page, "/host/playoff"), terms);
      await host.do("/host/playoff", { ...terms, size: "2", clock: "10", typing: "off" });
      const { rules } = server.room.tournaments.state.tournament.playoff.terms;
      assertEquals([rules.name, rules.axes, rules.typing], ["quick", "xy", undefined]);
      assertMatch(await host.page("/tournament"), /Mini[^<]*10 s/);
    }),
  );

  it(
    "for bots is refused under rules that the editor's bots cannot play",
    withServer(async (server) => {
      const host = await server.host();
      const fields = { minutes: "5", field: "bots" };
      const { status, text } = await host.post("/host/tournament", { ...fields, rules: "quick" });
      assertEquals(status, 422);
      assertStringIncludes(alertIn(text), "only Sea battle and Classic");
      const mixed = { ...fields, field: "both", everyone: "on", rules: "quick" };
      assertStringIncludes(alertIn((await host.post("/host/tournament", mixed)).text), "only Sea");
      await host.do("/host/tournament", { ...fields, rules: "classic" });
    }),
  );

  it(
    "has no play-off under rules that a bot in it has not asked for",
    withServer(async (server) => {
      const [host, robo] = [await server.host(), await server.bot("Robo")];
      await (await server.person("Sari")).page("/");
      await robo.api("/me");
      await host.do("/host/tournament", { minutes: "5", field: "both", everyone: "on" });
      await host.do("/host/tournament/end");
      const { text } = await host.post("/host/playoff", { size: "2", rules: "quick" });
      assertStringIncludes(alertIn(text), "only Sea battle and Classic");
      await host.do("/host/playoff", { size: "2", rules: "classic" });
    }),
  );

  it(
    "is told to two people in a match, who can join it afterwards",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const { match } = await startBattle(sari, budi);
      await (await server.host()).do("/host/tournament", { minutes: "10" });
      const page = await sari.page(match);
      assertStringIncludes(page, "You can join it after this match.");
      assertFalse(page.includes("/tournament/join"));
      await budi.do(`${match}/resign`);
      assertStringIncludes(await sari.page(match), "/tournament/join");
    }),
  );
});

describe("the form for dealing melees", () => {
  it(
    "begins with the terms that it was last sent with",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await sari.page("/");
      const terms = { rules: "classic", extraShot: "on", clock: "45", axes: "xy", typing: "on" };
      await host.do("/host/melees", { ...terms, seats: "4", teams: "on" });
      await host.do("/host/melees/bell");
      server.restart();
      const page = await host.page("/host");
      assertEquals(fieldsOf(page, "/host/melees"), terms);
      assertMatch(page, /id="deal-teams"[^>]*checked/);
    }),
  );
});

describe("the arcade", () => {
  it(
    "can be shut, which refuses its moves and stops its stopwatches, until the next lesson",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await sari.do("/arcade/river", { do: "cross" });
      const before = server.room.freeze.now();
      await host.do("/host/arcade", { open: "off" });
      for (
        const [game, move] of [["river", "cross"], ["puzzle", "shuffle"], ["supplies", "play"]]
      ) {
        assertEquals((await sari.post(`/arcade/${game}`, { do: move })).status, 409);
        assertStringIncludes(await sari.page(`/arcade/${game}`), "The arcade is shut");
      }
      assertFalse((await sari.page("/")).includes("is shut"));
      server.time.advance(3000);
      assertEquals(server.room.freeze.now(), before);
      await host.do("/host/new-class");
      await (await server.person("Budi")).do("/arcade/river", { do: "cross" });
    }),
  );
});

describe("an announcement", () => {
  it(
    "shows on a frozen screen, with links to this server and to no other",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      const text = "Open http://armada.test:1234/practice/7A, (/bots) or armada.test/help. " +
        "Not http://example.com/x, http://armada.test//example.com, 3/4 at 10:45 or <b>";
      await host.do("/host/announcement", { text });
      await host.do("/host/freeze", { frozen: "on" });
      const cover = /id="freeze".*?<\/div>/s.exec(await sari.page("/projector"))[0];
      const links = [...cover.matchAll(/<a href="(.*?)"/g)].map(([, path]) => path);
      assertEquals(links, ["/practice/7A", "/bots", "/help", "/example.com"]);
      assertStringIncludes(cover.replace(/<.*?>/g, ""), text.replace("<b>", "&lt;b&gt;"));
    }),
  );
});

describe("a freeze", () => {
  it(
    "spares the wall, and the saving of what was typed just before it",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await host.do("/host/freeze", { frozen: "on" });
      await host.page("/projector");
      await sari.do("/bots/editor", { language: "python", source: "typed = 1" });
      sari.cookies.set("armada_wall", host.cookies.get("armada_wall"));
      for (const wall of [host, sari, server.visitor()]) {
        assertFalse((await wall.page("/projector")).includes("Eyes to the front"));
      }
    }),
  );
});

describe("a class", () => {
  it(
    "cannot take another's name, however it is typed",
    withServer(async (server) => {
      const { host, b } = await school(server);
      for (const path of ["/host/classes", `${b}/rename`]) {
        const { status, text } = await host.post(path, { name: " 7a", list: "Gita" });
        assertEquals(status, 409);
        assertStringIncludes(alertIn(text), "already a class called “7A”");
      }
      await host.do(`${b}/rename`, { name: "7b" });
    }),
  );
});
