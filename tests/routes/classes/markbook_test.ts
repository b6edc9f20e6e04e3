import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { unzipSync } from "fflate";
import { beat, playOut, rowsOf, school, WEEK_MS } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

async function tournamentWonBy(server, host, winner, loser) {
  await host.do("/host/tournament", { minutes: "10" });
  for (const player of [winner, loser]) await player.do("/tournament/join");
  server.time.advance(250);
  const match = `/matches/${server.room.matches.unfinished()[0].setup.code}`;
  for (const player of [winner, loser]) await player.lockIn(match);
  await playOut(match, winner, loser);
  await host.do("/host/tournament/end");
}

async function twoWeeks(server) {
  const room = await school(server);
  const { host, a, b } = room;
  const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
  await tournamentWonBy(server, host, ayu, budi);
  await host.do(`${b}/start`);
  await beat(await server.person("Eka Sari"), await server.person("Fajar Nugroho"));
  server.restart(WEEK_MS);
  await host.do(`${a}/start`);
  const crew = server.visitor();
  await crew.do("/players/crew", { name: "Ayu Lestari", name2: "Citra Dewi" });
  await tournamentWonBy(server, host, crew, await server.person("Budi Santoso"));
  return room;
}

describe("the markbook", () => {
  it(
    "has a row for each listed pupil, with their attendance and their crews' points",
    withServer(async (server) => {
      const { host, a } = await twoWeeks(server);
      const csv = await host.page(`${a}/markbook.csv`);
      const [header, ayu, ...others] = csv.trim().split("\r\n");
      assertMatch(
        header,
        /^"Number","Name",.*"Lesson 2030-01-15 09:00","Lesson 2030-01-22 09:00","Tournament 1.*"Tournament 2/,
      );
      assertMatch(ayu, /^"007","Ayu Lestari",2,1,1,1216,(95|100),0,0,,1,1,2,2$/);
      assertEquals(others, [
        '"008","Budi Santoso",2,2,0,1184,91,0,0,,1,1,0,0',
        '"009","Citra Dewi",1,0,0,1200,,0,0,,0,1,,2',
        '"010","Dani Putra",0,0,0,1200,,0,0,,0,0,,',
      ]);
      assertMatch(await host.page(`${a}/markbook`), /Budi Santoso.*<td>1184<\/td><td>91%/s);
    }),
  );

  it(
    "keeps names and numbers as text in both kinds of file",
    withServer(async (server) => {
      const host = await server.host();
      const path = await host.do("/host/classes", {
        name: '7"é\r',
        list: "ID\tName\n007\t=SUM(A1)&<é",
      });
      assertStringIncludes(await host.page(`${path}/markbook.csv`), `"007","'=SUM(A1)&<é"`);
      const response = await host.send(`${path}/markbook.xlsx`, { headers: host.allHeaders });
      assertMatch(
        response.headers.get("content-disposition"),
        /^attachment; filename="[\w-]+\.xlsx"$/,
      );
      const parts = Object.values(unzipSync(await response.bytes()));
      const xml = parts.map((bytes) => new TextDecoder().decode(bytes)).join("");
      assertMatch(xml, /<t[^>]*>007<\/t>.*<t[^>]*>=SUM\(A1\)&amp;&lt;é<\/t>/s);
      assertStringIncludes(xml, "<v>1200</v>");
      assertFalse(xml.includes("<f>"));
    }),
  );
});

describe("a past tournament", () => {
  it(
    "can be opened and exported while another class is on",
    withServer(async (server) => {
      const { host, a, b } = await twoWeeks(server);
      await host.do(`${b}/start`);
      assertMatch(await host.page(a), /tournaments\/2.*tournaments\/1/s);
      assertMatch(await host.page("/host/tournaments/2"), /podium.*Ayu &amp; Citra.*2 pts/s);
      const rows = await rowsOf(host, "/host/standings.csv?tournament=1");
      assertEquals(rows.slice(1).map((row) => row.slice(0, 3)), [["1", "Ayu Lestari", "2"], [
        "2",
        "Budi Santoso",
        "0",
      ]]);
      assertEquals((await host.get("/host/standings.csv?tournament=9")).status, 404);
    }),
  );
});
