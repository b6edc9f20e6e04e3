import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { parseClassList, parseClassLists } from "../../../game/classes/list.ts";
import { Refusal } from "../../../game/refusal.ts";

const NAMES = ["Dewi Anggraini", "Eko Prasetyo", "Zoë O'Neill"];
const [A, B, C] = NAMES;

const read = (text, column) => {
  const list = parseClassList(text, column);
  return list instanceof Refusal ? list.code : list.pupils;
};
const listings = (numbers = ["", "", ""]) =>
  NAMES.map((name, index) => ({ name, number: numbers[index] }));
const COUNTED = ["1", "2", "3"];

describe("a pasted class list", () => {
  const FORMS = {
    "one name a line": [`${A}\n${B}\n${C}`],
    "odd spaces and blank rows": [`\ufeff\n  Dewi\u00a0 Anggraini\r\n\r\n\t${B}\u200b\r${C}\n\n`],
    "decomposed accents": [`${A}\n${B}\n${C.normalize("NFD")}`],
    "bullets and bold": [`Kelas 8B\n• ${A}\n- *${B}*\n* ${C}`],
    "a heading and a total": [`Nama Siswa\n${A}\n${B}\n${C}\nJumlah: 3`],
    "commas at the ends": [`${A},\n${B},\n${C}`],
    "one line of a message": [`${A}, ${B}, ${C}`],
    "one line with a title": [`Class 8B: ${A}, ${B}, ${C}`],
    "one row of a sheet": [`${A}\t${B}\t${C}`],
    "numbering of any make": [`Our sailors\n1.${A}\n2) ${B}\n3 - ${C}`, COUNTED],
    "a document's numbering": [`1.\t${A}\n2.\t${B}\n3.\t${C}`, COUNTED],
    "a sheet with no header": [`Monday\n1\t${A}\tP\t8B\n2\t${B}\tL\t8B\n3\t${C}\tP\t8B`, COUNTED],
    "a town beside each": [`${A};Bogor\n${B};Bogor\n${C};Bogor`],
    "titles, a school number and other names": [
      `SMP NEGERI 3, BOGOR\n\nNo.,NISN,NAMA LENGKAP,Nama Ayah\n1,="007",${A},Joko\n2,'008,${B},Umar\n3,009,"${C}",Tom\n,,,\n,,Total,3`,
      ["007", "008", "009"],
    ],
    "the surname first": ["Surname;Forename\nAnggraini;Dewi\nPrasetyo;Eko\nO'Neill;Zoë"],
    "a name beside a surname": ["Name,Last name\nDewi,Anggraini\nEko,Prasetyo\nZoë,O'Neill"],
    "a header on every page": [`#|Pupil\n1|${A}\n2|${B}\n#|Pupil\n3|${C}`, COUNTED],
    "Markdown": [`| No | Nama |\n|---|---|\n| 1 | ${A} |\n| 2 | ${B} |\n| 3 | ${C} |`, COUNTED],
    "columns lined up in a PDF": [
      `No   Nama             L/P\n1    ${A}   P\n2    ${B}     L\n3    ${C}      P`,
      COUNTED,
    ],
    "a remark of two lines": [`Name,Remarks\n${A},"late,\nagain"\n${B},\n${C},`],
    "a stray quote": [`Name,Remarks\n${A},"late\n${B},\n${C},`],
  };
  for (const [form, [text, numbers]] of Object.entries(FORMS)) {
    it(`is read with ${form}`, () => assertEquals(read(text), listings(numbers)));
  }

  it("is refused if its names were left out", () => {
    assertEquals(read("No\tNIS\tL/P\n1\t007\tP\n2\t008\tL"), "list-empty");
  });

  it("keeps names that only look like something else", () => {
    const odd = ["Budi, S.Pd", "Jimmy Page", "Wali Ahmad", "Pupil 01", "李明", "Xi", "=1+A", "Xi"];
    assertEquals(read(odd.join("\n")).map(({ name }) => name), odd);
    assertEquals(read("Name\nLestari, Ayu\nSantoso, Budi")[1].name, "Santoso, Budi");
  });

  it("tells which lines it left out", () => {
    assertEquals(parseClassList(`Class 8B\n${A}\n-----\n${B}`).skipped, ["Class 8B", "-----"]);
  });

  it("asks where the names could be in either column", () => {
    const text = "Anggraini, Dewi\nPrasetyo, Eko\nO'Neill, Zoë";
    assertEquals(read(text), "list-unclear");
    assertEquals(parseClassLists(text).map(({ id }) => id), [
      "1",
      "2",
      "1+2",
      "2+1",
      "line",
      "each",
    ]);
    assertEquals(read(text, "2+1"), listings());
    assertEquals(read(`Nama\tName\n${A}\tDee\n${B}\tEck`), "list-unclear");
  });

  it("is refused with its cause past each limit", () => {
    const many = (count) => Array.from({ length: count }, (_, n) => `Pupil ${n}`).join("\n");
    assertEquals(read(many(200)).length, 200);
    assertEquals(read("é".repeat(60))[0].name.length, 60);
    const REFUSED = [
      [many(201), "too-many-pupils"],
      [many(5000), "too-many-pupils"],
      ["é".repeat(128 * 1024 + 1), "list-too-large"],
      [`${A}\n${"x".repeat(61)}`, "listing-too-long"],
      ["Zo\ufffd", "list-garbled"],
      [" \n,,\n", "list-empty"],
      ["Class 8B\nNo;Name", "list-empty"],
    ];
    for (const [text, code] of REFUSED) assertEquals(read(text), code);
  });

  it("gives names within the limits, or a refusal, whatever is pasted", () => {
    const pieces = fc.constantFrom(
      ...'\n\t,;|"\r'.split(""),
      "  ",
      "Name",
      "No",
      "1. ",
      "Surname",
      A,
      B,
    );
    const text = fc.array(fc.oneof(pieces, fc.string({ unit: "binary", maxLength: 3 })), {
      maxLength: 40,
    });
    return fc.assert(
      fc.property(text, (parts) => {
        const lists = parseClassLists(parts.join(""));
        if (lists instanceof Refusal) return;
        assert(
          lists.every(({ pupils }) =>
            pupils.length > 0 && pupils.every(({ name }) => /\p{L}/u.test(name))
          ),
        );
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
