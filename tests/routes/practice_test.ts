import {
  assert,
  assertEquals,
  assertFalse,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
} from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatCell } from "../../game/grid.ts";
import { cellsMarked } from "../../game/waters.ts";
import { alertIn } from "../support/client.ts";
import { rowsOf, school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const formOn = (page) => /class="waters[^>]*action="([^"]+)"/.exec(page)[1];
const boardOn = (page) => page.match(/data-mark="\w+"/g).join();

/** A cell of each kind in the position at this address. */
async function cellsAt(server, path) {
  const [, , set, number] = path.split("/");
  const { waters, right } = await server.room.practice.exercise(set, Number(number), {
    asker: "test",
  });
  const wrong = cellsMarked(waters, "unknown").find((cell) => !right.includes(cell));
  const [missed = 0] = cellsMarked(waters, "miss");
  return { right: formatCell(right[0]), wrong: formatCell(wrong), missed: formatCell(missed) };
}

async function answer(server, pupil, path, kind) {
  return await pupil.page(await pupil.do(path, { cell: (await cellsAt(server, path))[kind] }));
}

describe("practice", () => {
  it(
    "keeps the answer back until a cell is chosen, and then counts every way",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const path = formOn(await sari.page("/practice"));
      const { right } = await cellsAt(server, path);
      assertFalse(/data-heat|best|<svg viewBox/.test(await sari.page(`${path}?cell=${right}`)));

      const page = await answer(server, sari, path, "right");
      const [, covering, ways] = /Right!.*covered in (\d+) of the (\d+) ways/s.exec(page);
      assertEquals(page.match(/class="hull"/g).length, Number(ways));
      assertEquals(page.match(/<li class="covers"/g).length, Number(covering));
    }),
  );

  it(
    "explains a position from a real match ship by ship",
    withServer(async (server) => {
      const page = await answer(server, await server.person("Sari"), "/practice/7A/18", "wrong");
      const number = (text) => Number(text.replaceAll(",", ""));
      const shares = [...page.matchAll(/<td>([\d,]+) ways?</g)].map(([, ways]) => number(ways));
      const [, covering] = /The likeliest is \w+: ([\d,]+) ÷/.exec(page);
      assertEquals(shares.reduce((sum, ways) => sum + ways), number(covering));
    }),
  );

  it(
    "counts the first try only, and goes on where it was after a restart",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      await answer(server, sari, "/practice/7A/1", "wrong");
      assertMatch(
        await answer(server, sari, "/practice/7A/1", "right"),
        /likelier.*Solved 0 of 1/s,
      );
      server.restart();
      assertEquals(formOn(await sari.page("/practice")), "/practice/7A/2");
    }),
  );

  it(
    "gives neighbours different positions, and the same ones by a link",
    withServer(async (server) => {
      const pupils = [await server.person("Sari"), await server.person("Budi")];
      const boards = (path) =>
        Promise.all(pupils.map(async (one) => boardOn(await one.page(path))));
      assertNotEquals(...await boards("/practice"));
      assertEquals(...await boards("/practice/7a"));
      assertStringIncludes(await server.visitor().page("/practice/7a"), 'value="/practice/7a"');
    }),
  );

  it(
    "starts a new set when one is done",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const [set] = /^\/practice\/\w+/.exec(formOn(await sari.page("/practice")));
      for (let number = 1; number <= 20; number++) {
        await answer(server, sari, `${set}/${number}`, "right");
      }
      assertMatch(await sari.page(set), /New positions.*Solved 20 of 20/s);
      const next = formOn(await sari.page("/practice"));
      assert(next.endsWith("/1") && !next.startsWith(set));
    }),
  );

  it(
    "refuses what is no try, and does not count it",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      const { missed } = await cellsAt(server, "/practice/7A/1");
      for (
        const [path, cell, status, words] of [
          ["7A/1", missed, 409, "already fired"],
          ["7A/1", "G1", 422, "G1"],
          ["7A/1", "soon", 422, "soon"],
          ["7A/21", "A1", 404, "7A/21"],
          [`${"A".repeat(17)}/1`, "A1", 422, "1–16"],
        ]
      ) {
        const reply = await sari.post(`/practice/${path}`, { cell });
        assertEquals(reply.status, status);
        assertStringIncludes(alertIn(reply.text), words);
      }
      assertEquals(server.database.all("SELECT * FROM attempts"), []);
    }),
  );

  it(
    "can be shown to a frozen class by a host with no name",
    withServer(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      await host.do("/host/freeze", { frozen: "on" });
      const { right } = await cellsAt(server, "/practice/7A/13");
      assertMatch(await host.page("/practice/7A/13"), /class="waters[^>]*method="get"/);
      assertStringIncludes(await host.page(`/practice/7A/13?cell=${right}`), "Right!");
      assertEquals((await sari.post("/practice/7A/13", { cell: right })).status, 409);
    }),
  );

  it(
    "is in the markbook, for each of a crew, until the class is erased",
    withServer(async (server) => {
      const { host, a } = await school(server);
      const [ayu, crew] = [await server.person("Ayu Lestari"), server.visitor()];
      await crew.do("/players/crew", { name: "Citra Dewi", name2: "Dani Putra" });
      await answer(server, ayu, "/practice/7A/5", "right");
      await answer(server, ayu, "/practice/7A/17", "wrong");
      await answer(server, crew, "/practice/7A/1", "right");
      const [header, ...rows] = await rowsOf(host, `${a}/markbook.csv`);
      const at = header.indexOf("Positions tried");
      assertEquals(rows.map((row) => row.slice(at, at + 3).join()), [
        "2,1,2",
        "0,0,",
        "1,1,1",
        "1,1,1",
      ]);

      await host.do(`${a}/erase`, { confirm: "erase" });
      assertEquals(server.database.all("SELECT * FROM attempts"), []);
    }),
  );
});
