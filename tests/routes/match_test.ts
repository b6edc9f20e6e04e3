import { assert, assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn, SEA_CELLS, SEA_FLEET, startBattle } from "../support/client.ts";
import { withServer } from "../support/test_server.ts";

const targetsOf = (swaps) =>
  [...swaps.matchAll(/(?:hx-target="#|<hx-set \w+=")([\w-]+)"/g)].map(([, id]) => id);
const fleetIn = (html) => /data-fleet="([^"]*)"/.exec(html)[1];
const versionIn = (html) => /name="version" value="(\d+)"/.exec(html)[1];

async function battle(server, fields) {
  return await startBattle(await server.person("Sari"), await server.person("Budi"), fields);
}

describe("placing", () => {
  async function dock(server) {
    const sari = await server.person("Sari");
    const match = await sari.do("/matches", { opponent: "hunter" });
    return { sari, match, send: (fields) => sari.htmx(`${match}/dock`, fields) };
  }

  it(
    "goes ship by ship, and a refusal gives the reason and changes nothing",
    withServer(async (server) => {
      const { sari, match, send } = await dock(server);
      for (
        const fields of [{ cell: "A1" }, { select: "submarine" }, { do: "rotate" }, { cell: "J9" }]
      ) await send(fields);
      assertEquals(
        fleetIn((await send({ do: "drag", cell: "B1", to: "C3" })).text),
        "B3-E3 J9-J10",
      );
      for (const [cell, reason] of [["A10", "off the board"], ["B2", "overlap"], ["A4", "touch"]]) {
        const { status, text } = await send({ cell });
        assertEquals([status, targetsOf(text)], [422, ["alert"]]);
        assertStringIncludes(alertIn(text), reason);
      }
      assertEquals((await sari.post(`${match}/ready`)).status, 409);
      assertEquals(fleetIn(await sari.page(match)), "B3-E3 J9-J10");
      assertEquals(fleetIn((await send({ do: "clear" })).text), "");
    }),
  );

  it(
    "completes the fleet at random, and then deals anew",
    withServer(async (server) => {
      const { sari, match, send } = await dock(server);
      await send({ cell: "C4" });
      const random = async () =>
        fleetIn((await sari.htmx(`${match}/fleet`, { fleet: "random" })).text);
      assertMatch(await random(), /^C4-F4( \S+){9}$/);
      assertFalse((await random()).startsWith("C4-F4"));
    }),
  );

  it(
    "says so when the ships placed leave no room",
    withServer(async (server) => {
      const { sari, match, send } = await dock(server);
      const CROWDED = { cruiser: "G4 G7", submarine: "D2 rotate D8 D4", destroyer: "I2 B8 B3 F9" };
      for (const [select, words] of Object.entries(CROWDED)) {
        await send({ select });
        for (const word of words.split(" ")) {
          await send(word === "rotate" ? { do: word } : { cell: word });
        }
      }
      const { status, text } = await sari.htmx(`${match}/fleet`, { fleet: "random" });
      assertEquals(status, 409);
      assertStringIncludes(alertIn(text), "no longer fit");
    }),
  );

  it(
    "offers the last fleet against the computer, and never against a person",
    withServer(async (server) => {
      const { sari, match, send } = await dock(server);
      assertEquals((await send({ do: "last" })).status, 409);
      await sari.lockIn(match);
      await sari.do(`${match}/resign`);

      const again = await sari.do("/matches", { opponent: "cadet" });
      assertStringIncludes(await sari.page(again), "Use my last fleet");
      assertEquals(fleetIn((await sari.htmx(`${again}/dock`, { do: "last" })).text), SEA_FLEET);
      const duel = await sari.do("/matches", { opponent: "human" });
      await (await server.person("Budi")).do(`${duel}/join`);
      assertFalse((await sari.page(duel)).includes("Use my last fleet"));
      assertEquals((await sari.post(`${duel}/dock`, { do: "last" })).status, 409);
    }),
  );
});

describe("a shot", () => {
  it(
    "is answered with only what changed, and pushed to the opponent",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      const line = await server.socket(second, `${match}/socket`);
      assertEquals(targetsOf(line.frames[0]), ["stage", "chat", "notices", "freeze", "me"]);

      const { status, text } = await first.htmx(`${match}/shots`, { cell: "b 7" });
      const BANNER = ["turn", "headline", "news", "clock", "version"];
      assertEquals([status, targetsOf(text)], [200, ["enemy-B7", ...BANNER]]);
      assertStringIncludes(text, 'aria-label="B7, miss, last shot"');
      assertEquals(targetsOf(await line.until("Your turn!")), ["own-B7", ...BANNER]);
    }),
  );

  it(
    "that sinks a ship reveals it, with the water round it and the score",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      const { text } = await first.htmx(`${match}/shots`, { cell: "J5" });
      assertEquals(text.match(/data-mark="clear"/g).length, 5);
      assertMatch(text, /#destroyer1.*id="far" data-left="9".*Destroyer sunk!/s);
      assertMatch(text, /id="score-\d">10</);
    }),
  );

  it(
    "that ends the match does not send the boards again",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      await first.fire(match, ...SEA_CELLS.slice(0, -1));
      const { text } = await first.htmx(`${match}/shots`, { cell: SEA_CELLS.at(-1) });
      assertStringIncludes(text, 'data-cue="win"');
      assertFalse(text.includes("enemy-J10"));
    }),
  );

  it(
    "reaches the shooter's other tabs, but not twice the one that fired",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      const [firing, other] = [
        await server.socket(first, `${match}/socket?tab=a`),
        await server.socket(first, `${match}/socket?tab=b`),
      ];
      await first.htmx(`${match}/shots`, { cell: "B7" }, { "x-tab": "a" });
      await second.htmx(`${match}/shots`, { cell: "C8" }, { "x-tab": "a" });
      await other.until("enemy-B7");
      await firing.until("own-C8");
      assertFalse(firing.frames.slice(1).join().includes("enemy-B7"));
    }),
  );

  it(
    "is refused with the reason, at no cost",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      await first.fire(match, "J5");
      server.time.advance(5000);
      const before = await first.page(match);
      const REFUSED = [
        [second, "A1", 409, "not your turn"],
        [first, "J5", 409, "already fired at J5"],
        [first, "J6", 409, "must be empty"],
        [first, "K11", 422, "“K11” is not a cell"],
      ];
      for (const [player, cell, status, message] of REFUSED) {
        for (
          const answer of [
            await player.htmx(`${match}/shots`, { cell }),
            await player.post(`${match}/shots`, { cell }),
          ]
        ) {
          assertEquals(answer.status, status);
          assertStringIncludes(alertIn(answer.text), message);
        }
      }
      assertEquals(await first.page(match), before);
    }),
  );

  it(
    "aimed at an earlier turn never lands, though one from the same turn does",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      const version = versionIn(await first.page(match));
      await first.do(`${match}/shots`, { cell: "A1", version });
      await first.do(`${match}/shots`, { cell: "A7", version });
      await second.fire(match, "A7");
      const { status, text } = await first.htmx(`${match}/shots`, { cell: "B1", version });
      assertEquals(status, 409);
      assertStringIncludes(alertIn(text), "earlier turn");
    }),
  );

  it(
    "can end the match, which shows both fleets and the figures",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      await first.fire(match, ...SEA_CELLS);
      assertMatch(
        await first.page(match),
        /Victory!.*<td>200<\/td><td>20<\/td><td>20<\/td><td>100%/s,
      );
      assertMatch(await second.page(match), /Defeat.*id="enemy-ship9" class="ship x9 y4/s);
      assertEquals((await second.post(`${match}/resign`)).status, 409);
      assertEquals(server.room.matches.unfinished(), []);
    }),
  );
});

describe("the computer", () => {
  it(
    "pauses before each shot, and takes up its turn again after a restart",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "hunter", rules: "classic" });
      await sari.lockIn(match, "random");
      if (await sari.isOnTurn(match)) await sari.fire(match, "A1");
      server.restart();
      server.time.advance(899);
      await server.settle();
      assertFalse(await sari.isOnTurn(match));
      server.time.advance(1);
      await server.settle();
      assert(await sari.isOnTurn(match));
    }, { aiDelayMs: 900 }),
  );

  it(
    "coaches on request, which marks the match as assisted for good",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const match = await sari.do("/matches", { opponent: "cadet" });
      await sari.lockIn(match);
      await server.settle();
      assertEquals(
        (await sari.htmx(`${match}/coach`, { coach: "on" })).text.match(/data-heat/g).length,
        100,
      );
      assertFalse((await server.visitor().page(match)).includes("data-heat"));
      await sari.do(`${match}/coach`, { coach: "off" });
      assertFalse((await sari.page(match)).includes("data-heat"));
      await sari.do(`${match}/resign`);
      assertStringIncludes(await sari.page(match), "Assisted");
    }),
  );

  it(
    "does not coach against a person",
    withServer(async (server) => {
      const { match, first } = await battle(server);
      assertEquals((await first.post(`${match}/coach`, { coach: "on" })).status, 409);
    }),
  );
});

describe("a review", () => {
  it(
    "waits for the end, links to any move, and is the same after a restart",
    withServer(async (server) => {
      const { match, first, second } = await battle(server);
      await first.fire(match, "A1", "J10");
      await second.fire(match, "J5");
      assertEquals((await first.get(`${match}/review`)).status, 409);
      await first.do(`${match}/resign`);

      const page = await server.visitor().page(`${match}/review?move=2`);
      assertMatch(page, /Move 2 of 3.*fired at J10: miss\..*The best cell was (B1|A2)/s);
      assertMatch(page, /Hit rate.*Luck.*Hiding.*shots\/2">Move 2: J10</s);
      assertEquals(page.match(/class="ship x/g).length, 20);
      server.restart();
      assertEquals(await server.visitor().page(`${match}/review?move=2`), page);
      assertMatch(await first.page(`${match}/review?hiding`), /"hiding-.">(\d+)<.*"hiding-.">\1</s);
      assertStringIncludes(await first.page(`${match}/review?move=99`), "Move 3 of 3");
      assertStringIncludes(await first.page(`${match}/review?move=0`), "before the first shot");
    }),
  );
});
