import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { checkEntries, readClassList } from "../../../game/classes/list.ts";
import { Refusal } from "../../../game/refusal.ts";

const NAMES = ["Dewi Anggraini", "Eko Prasetyo", "Zoë O'Neill"];
const [A, B, C] = NAMES;

const read = (text, column, number) => {
  const list = readClassList(text, { column, number });
  if (list instanceof Refusal) return list.code;
  if (list.isUnclear) return "list-unclear";
  const pupils = list.entries.filter(({ isPupil }) => isPupil);
  return checkEntries(pupils)?.code ?? pupils.map(({ name, number }) => ({ name, number }));
};
const namesIn = (text) => read(text).map(({ name }) => name);
const remarksOn = (text) =>
  readClassList(text).entries.map(({ isPupil, remark }) => [isPupil, remark]);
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
    "a role beside each": [`${A},student\n${B},student\nMr Grey,teacher\n${C},student`],
    "logins and roles": [
      "username,firstname,lastname,role1\nda,Dewi,Anggraini,student\nep,Eko,Prasetyo,student\nzo,Zoë,O'Neill,student",
    ],
    "a markbook's own rows": [
      `Student,ID,SIS User ID,Test\n  Points Possible,,,20\n${A},5,901,7\n${B},6,902,8\n${C},7,903,9\n"Student, Test",8,,`,
      ["901", "902", "903"],
    ],
    "dates and points under the header": [
      "Last Name,First Name,Quiz\nDate,,3 May\nPoints,,20\nAnggraini,Dewi,1\nPrasetyo,Eko,2\nO'Neill,Zoë,3\nClass average,,2",
    ],
    "an average and a signature": [
      `Nama Sekolah\tSMP 3\nNo\tNama\tStatus\n1\t${A}\tSiswa\n2\t${B}\tSiswa\n3\t${C}\tSiswa\n\tRata-rata\n\tWali kelas\n\tSri Utami, S.Pd`,
      COUNTED,
    ],
    "a school number after the name": [`${A};24001\n${B};24002\n${C};24003`, [
      "24001",
      "24002",
      "24003",
    ]],
    "a place and a date at the foot": [
      `No;Nama\n1;${A}\n2;${B}\n3;${C}\n4;\n;Bogor, 3 Juli 2026\n;Guru Mapel\n;Sri Utami\n;Umar\n;Joko`,
      COUNTED,
    ],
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

  it("takes a comma and a space to follow a surname", () => {
    assertEquals(namesIn("Lestari, Ayu"), ["Ayu Lestari"]);
    assertEquals(namesIn("Eko Prasetyo, Jr."), ["Eko Prasetyo, Jr."]);
    assertEquals(namesIn("Sukarni\nLestari, Ayu\nde Vries, Jan Piet"), [
      "Sukarni",
      "Ayu Lestari",
      "Jan Piet de Vries",
    ]);
    assertEquals(read("1. Anggraini, Dewi\n2. Prasetyo, Eko\n3. O'Neill, Zoë"), listings(COUNTED));
    assertEquals(read(`${A}, ${B}`), "list-unclear");
  });

  it("knows a role in the shortest of lists", () => {
    assertEquals(namesIn(`${A},student`), [A]);
    assertEquals(namesIn(`Name,Role\n${A},Student\nMr Grey,Teacher`), [A]);
  });

  it("takes logins where it has no names", () => {
    assertEquals(read("School SIS ID,SIS ID,Username\n7,501,dewi"), [{
      name: "dewi",
      number: "501",
    }]);
  });

  it("may be one line of 200 names", () => {
    const names = Array.from({ length: 200 }, (_, n) => `Pupil ${n}`);
    assertEquals(namesIn(names.join(", ")), names);
  });

  it("says why a row is left out, or doubtful", () => {
    assertEquals(
      remarksOn(`8B\nNIS;Nama\n007;${A}\n007;${A}\n008;eko@mail\n;${C}\n009;Ida\n;Total`),
      [
        [false, "heading"],
        [false, "heading"],
        [true, undefined],
        [false, "repeated"],
        [true, "odd"],
        [true, "noNumber"],
        [true, undefined],
        [false, "notAName"],
      ],
    );
  });

  it("is read from the columns that the host picks", () => {
    const text = `NIS;Nama;Panggilan;Loker\n007;${A};Dewi;12`;
    assertEquals(read(text, "3", "4"), [{ name: "Dewi", number: "12" }]);
    assertEquals(read(text, "99", "0"), [{ name: A, number: "" }]);
  });

  it("tells school numbers from those of rows", () => {
    const TOLD = {
      "NIS;Nama\n1;Ida": true,
      "Roll no;Name\n701;Ida": false,
      "007 Ida": true,
      "7. Ida": false,
    };
    for (const [text, isSchools] of Object.entries(TOLD)) {
      assertEquals(readClassList(text).hasSchoolNumbers, isSchools, text);
    }
  });

  it("asks where the names could be in either column", () => {
    const text = "Anggraini,Dewi\nPrasetyo,Eko\nO'Neill,Zoë";
    assertEquals(read(text), "list-unclear");
    assertEquals(readClassList(text).readings, [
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
});
