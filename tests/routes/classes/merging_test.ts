import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { strFromU8, unzipSync } from "fflate";
import { xlsxInSlices } from "../../../views/host/xlsx.ts";
import { alertIn } from "../../support/client.ts";
import { beat, rowsOf, school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

/** Each pupil's number, name and matches. */
const markbook = async (host, path) =>
  (await rowsOf(host, `${path}/markbook.csv`)).slice(1)
    .map(([number, name, , matches]) => `${number} ${name} ${matches}`);

const NEXT = "NIS;Nama\n011;Adi Baru\n007;Ayu Lestari Putri\n009;Citra Dewi\n010;Dani Putra";

describe("next month's list", () => {
  it(
    "is previewed with who is new, renamed and gone, and takes off only those who are ticked",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await beat(ayu, await server.person("Budi Santoso"));
      const form = { class: "1", list: NEXT };
      assertMatch(
        (await host.post("/host/classes/preview", form)).text,
        /New: 1.*Renamed: 1.*No change: 2.*not in this list: 1.*Budi Santoso/s,
      );
      await host.do("/host/classes", form);
      const merged = [
        "011 Adi Baru 0",
        "007 Ayu Lestari Putri 1",
        "009 Citra Dewi 0",
        "010 Dani Putra 0",
      ];
      assertEquals(await markbook(host, a), [...merged, "008 Budi Santoso 1"]);
      assertStringIncludes(await ayu.page("/"), "Ayu Lestari Putri");

      await host.do("/host/classes", { ...form, [`leave-${idOf("Budi Santoso")}`]: "on" });
      assertEquals(await markbook(host, a), merged);
      await host.do("/host/classes", { class: "1", list: `${NEXT}\n008;Budi Santoso` });
      assertEquals(await markbook(host, a), [...merged, "008 Budi Santoso 1"]);
      await server.person("Santoso, Budi");
    }),
  );

  for (const thenTakenOff of [false, true]) {
    it(
      `brings back a pupil who was moved${thenTakenOff ? ", and then taken off" : ""}`,
      withServer(async (server) => {
        const { host, a, b, idOf } = await school(server);
        await beat(await server.person("Ayu Lestari"), await server.person("Budi Santoso"));
        const at = `/host/pupils/${idOf("Ayu Lestari")}`;
        await host.do(`${at}/move`, { class: "2" });
        if (thenTakenOff) await host.do(`${at}/remove`);
        // It may be a new pupil of that name, and the other class would lose its own.
        const form = { class: "1", list: "Ayu Lestari" };
        assertEquals((await host.post("/host/classes", form)).status, 422);
        assertMatch((await host.post("/host/classes/preview", form)).text, /in another class/);
        await host.do("/host/classes", { ...form, "who-0": idOf("Ayu Lestari") });
        assertEquals((await markbook(host, a)).slice(2), ["010 Dani Putra 0", "007 Ayu Lestari 1"]);
        assertMatch(await host.page(b), /2 pupils/);
        await server.person("Ayu Lestari");
      }),
    );
  }

  it(
    "is not saved until the host has said who a doubtful row is",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      const form = { class: "1", list: "NIS;Nama\n099;Dani Putra" };
      const refused = await host.post("/host/classes", form);
      assertEquals(refused.status, 422);
      assertMatch(alertIn(refused.text), /which pupil.*Dani Putra/);
      // The answer stays in the form, which is what is saved.
      const list = "NIS;Nama\n099;Dani Putra\n007;Ayu Lestari\n008;Budi Santoso";
      const answered = { ...form, list, "who-1": idOf("Dani Putra") };
      assertMatch((await host.post("/host/classes/preview", answered)).text, /name="who-1"/);
      await host.do("/host/classes", { ...form, "who-1": idOf("Dani Putra") });
      assertEquals((await markbook(host, a)).slice(3), ["099 Dani Putra 0"]);
    }),
  );
});

describe("the preview", () => {
  const form = { name: "8C", list: "Nama;Loker\nTono;41\nIda;42\nTono;43\nMean;44", shown: "1/0" };
  const ticks = { "row-1": "on", "row-3": "on", "row-4": "on" };

  it(
    "saves the rows that are ticked, with their numbers in the list",
    withServer(async (server) => {
      const host = await server.host();
      const path = await host.do("/host/classes", { ...form, ...ticks });
      assertEquals(await markbook(host, path), ["1 Tono 0", "2 Tono 0", "3 Mean 0"]);
    }),
  );

  it(
    "is shown again, and nothing is saved, if other columns were picked since",
    withServer(async (server) => {
      const host = await server.host();
      const { text } = await host.post("/host/classes", { ...form, ...ticks, number: "2" });
      assertMatch(text, /name="shown" value="1\/2"/);
      assertEquals(server.room.classes.all(), []);
    }),
  );
});

describe("an Excel file", () => {
  const textsIn = (bytes) => Object.values(unzipSync(bytes)).map((file) => strFromU8(file)).join();

  it(
    "is offered first, of results and of standings",
    withServer(async (server) => {
      const { host } = await school(server);
      await beat(await server.person("Ayu Lestari"), await server.person("Budi Santoso"));
      assertMatch(
        await host.page("/host"),
        /results\.xlsx.*results\.csv.*standings\.xlsx.*standings\.csv/s,
      );
      for (const [name, words] of [["results", "Budi Santoso"], ["standings", "Points"]]) {
        const file = await host.send(`/host/${name}.xlsx`, { headers: host.allHeaders });
        assertStringIncludes(textsIn(await file.bytes()), words);
      }
    }),
  );

  it("keeps text as text in the rows that come later", async () => {
    const slices = ReadableStream.from([[["007", null, 5]], [], [["=1<2 & x"]]]);
    const file = new Blob(await Array.fromAsync(xlsxInSlices([["Number"]], slices)));
    assertStringIncludes(
      textsIn(await file.bytes()),
      '<row r="2"><c r="A2" t="inlineStr"><is><t>007</t></is></c><c r="C2"><v>5</v></c></row>' +
        '<row r="3"><c r="A3" t="inlineStr"><is><t>=1&#60;2 &#38; x</t></is></c></row></sheetData>',
    );
  });
});
