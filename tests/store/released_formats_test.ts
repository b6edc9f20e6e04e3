import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { existsSync } from "node:fs";
import { MIGRATIONS } from "../../store/schema.ts";
import { rowsOf } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const fixture = (format) => new URL(`../fixtures/format_${format}.db`, import.meta.url);

function withCopyOf(format, test) {
  return async () => {
    const path = await Deno.makeTempFile();
    await Deno.copyFile(fixture(format), path);
    await withServer(test, { path })().finally(() => Deno.remove(path));
  };
}

describe("a database from an earlier release", () => {
  it("is kept as a fixture for every format", () => {
    assertEquals(
      MIGRATIONS.map((_, index) => index + 1).filter((n) => !existsSync(fixture(n))),
      [],
    );
  });

  it(
    "in format 1 opens whole, and its matches go on",
    withCopyOf(1, async (server) => {
      const [sari, host, bot] = [server.visitor(), server.visitor(), server.visitor()];
      sari.cookies.set("armada_player", "5pHFS_H9CxLifqzmzV3GpNp8DsEDRqBc");
      host.cookies.set("armada_host", "gSjJUX6Ksc5b5NpZnJ6zQMHv79oAQGr-");
      bot.headers.authorization = "Bearer VVQfD_IMtf4_-aoGXlarTrZ7iwqrCvB4";

      const PAGES = [
        ["/", /Welcome.*Ahoy, .*?<bdi>Sari/s],
        ["/leaderboard", /Sari.*>1216<.*李明.*>1184</s],
        ["/tournament", /The tournament is over.*podium.*Sari.*2 pts/s],
        ["/players/5", /Win v .*?<bdi>李明.*9DMT\/review/s],
        ["/matches/9DMT", /Victory!.*<td>200<\/td><td>30<\/td>/s],
        ["/matches/XNXP", /Your turn!.*fired at A1: hit!.*你好.*Good luck!/s],
        ["/matches/VVRQ", /data-fleet="B3-B6 J9-J10".*Admiral/s],
        ["/arcade/river", /data-boat="green".*value="sheep" data-place="aboard".*7 crossings/s],
        ["/arcade/puzzle", /data-phase="playing".*value="5" data-row="1" data-column="1"/s],
      ];
      for (const [path, content] of PAGES) assertMatch(await sari.page(path), content);
      assertEquals((await host.page("/host/results.csv")).trim().split("\n").length, 5);
      assertEquals((await bot.api("/me")).json.matches.map(({ code }) => code), ["PKJD"]);
      for (const { code } of server.database.all("SELECT code FROM matches")) {
        assertEquals((await bot.api(`/matches/${code}`)).status, 200);
      }
      assert(
        (await sari.htmx("/matches/XNXP/shots", { cell: "B9" })).text.includes("Destroyer sunk!"),
      );
    }),
  );

  it(
    "in format 2 opens whole, with its classes, its play-off and its turns half made",
    withCopyOf(2, async (server) => {
      const [ayu, crew, host] = [server.visitor(), server.visitor(), server.visitor()];
      ayu.cookies.set("armada_player", "d6gRPY7rQArpRRAPB_UGZEvMyuoBxST6");
      crew.cookies.set("armada_player", "dUKNilP7zkw_dqQuYqZSzn0cxfEV5XYN");
      host.cookies.set("armada_host", "DLNQn8GqpdzMsexHJRGyQORju5yIVgIw");

      assertEquals((await rowsOf(host, "/host/classes/1/markbook.csv")).slice(1).map(String), [
        "007,Ayu Lestari,1,2,1,1199,97,1,1,1,1,2,2",
        "008,Budi Santoso,1,2,1,1201,97,0,0,,1,0,1",
        "009,Citra Dewi,1,0,0,1200,,0,0,,1,,",
        "010,Dani Putra,1,0,0,1200,,0,0,,1,,",
      ]);
      server.time.advance(250);
      const PAGES = [
        [host, "/host/tournaments/1", /rank1.*Budi.*Final.*20 hits in a row.*XP7T.*made void/s],
        [host, "/host/classes/2/slips", /Eka Sari.*PIN \d{4}/s],
        [ayu, "/matches/9RXC", /id="enemy-J9" class="cell marked"/],
        [ayu, "/matches/7QXK", /8 × 8/],
        [ayu, "/bots/editor", /# my first bot/],
        [crew, "/matches/TRX9", /id="place"/],
      ];
      for (const [visitor, path, content] of PAGES) assertMatch(await visitor.page(path), content);
      const { position, armed } = server.room.matches.view(6, "DNPF");
      assertEquals([position.specials.map(({ order }) => order.weapon), armed], [[
        "sonar",
        "bomb",
        "torpedo",
      ], "sonar"]);
      await ayu.do("/matches/9RXC/shots", { cells: "J9 A1 B1 C1 D1" });
    }),
  );

  it(
    "in format 2 keeps its points and outcomes, and loses only the faults of its record",
    withCopyOf("2_term", async (server) => {
      const host = await server.host();
      const rows = async (path) => (await rowsOf(host, path)).slice(1).map(String);
      // Ayu's second walkover scored nothing, Budi's first final was played again, and Citra moved.
      assertEquals(await rows("/host/classes/1/markbook.csv"), [
        "007,Ayu Lestari,1,3,2,1217,95,0,0,,1,2,1,",
        "008,Budi Santoso,1,4,1,1183,91,0,0,,1,2,2,",
        "010,Dani Putra,1,1,0,1184,91,0,0,,1,,,",
        "009,Citra Dewi,1,1,1,1216,100,0,0,,1,,,moved to another class",
      ]);
      assertEquals(await rows("/host/classes/2/markbook.csv"), [
        "1,Eka Sari,2,1,1,1217,95,0,0,,1,1",
        "009,Citra Dewi,1,1,0,1199,91,0,0,,,1",
      ]);
      assertEquals(await rows("/host/standings.csv?tournament=1"), [
        "1,Budi Santoso,2,1,0,2,0,0,2",
        "2,Ayu Lestari,2,1,0,1,0,1,1",
      ]);
      assertMatch(await host.page("/host/classes/2"), /Taken off the list.*Fajar Nugroho/s);

      await host.do("/host/classes/1/start");
      const { matches } = server.room;
      // Won at the bell by fewer misses, which today would be a draw.
      assertEquals(matches.view(null, "DNPF").position.outcome, { winner: 1, reason: "bell" });
      assertEquals(matches.view(null, "DDPR").position.outcome, { winner: null, reason: "host" });
      assertEquals(matches.unfinished().map(({ setup }) => setup.code), ["YF37"]);
      assert(matches.view(null, "YF37").putAside);
    }),
  );

  it(
    "in format 3 opens whole, with its melee, its questions and its passwords",
    withCopyOf(3, async (server) => {
      const [ayu, host] = [server.visitor(), server.visitor()];
      ayu.cookies.set("armada_player", "26BoTMLoJIpX0y6FifC1zokgKrP02ZUk");
      ayu.cookies.set("armada_lesson", "AXYrww3P6iKh6FhTdnFev5PhYqlW4QFAlBUSPbXcLts");
      host.cookies.set("armada_host", "2y3op-SEFQ6TbJQu-JjVbAxduZLFedLa");
      const rows = async (path) => (await rowsOf(host, path)).slice(1).map(String);

      // Citra's win over Dani was made void before she was moved.
      assertEquals(await rows("/host/classes/1/markbook.csv"), [
        "007,Ayu Lestari,1,1,1,1216,100,1,1,1,1,1,1,",
        "008,Budi Santoso,1,1,0,1184,91,0,0,,1,1,0,",
        "010,Dani Putra,1,0,0,1200,,0,0,,1,,,",
        "009,Citra Dewi,1,0,0,1200,,0,0,,1,,,moved to another class",
      ]);
      assertMatch((await rows("/host/classes/1/progress.csv"))[0], /,1,1,1,1,0,0,0,1,1,20,20,1,1$/);
      const PAGES = [
        [host, "/host/questions", /Science/],
        [host, "/host/answers", /Argon/],
        [ayu, "/matches/DPRQ", /data-shells="2"/],
        [ayu, "/bots/editor", /# my first bot/],
      ];
      for (const [visitor, path, content] of PAGES) assertMatch(await visitor.page(path), content);
      const { shots, sides } = server.room.matches.view(null, "X9K9").position;
      assertEquals([sides.length, shots.map(({ seat, target }) => [seat, target])], [3, [[1, 2]]]);

      await server.stranger().do("/host/enter", { password: "seven seas" });
      await host.do("/host/new-class");
      const sari = await server.visitor().asPerson("Sari", { password: "2468" });
      assertMatch(await sari.page("/players/8"), /name="emblem"/);
      assertEquals(server.room.players.byName("Sari").emblem, "dragon");
    }),
  );
});
