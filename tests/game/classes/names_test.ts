import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { crewName, findPupil, shownNames } from "../../../game/classes/names.ts";

const pupilsOf = (...lines) =>
  lines.map((line, index) => {
    const [name, number = ""] = line.split("#");
    return { id: index + 1, name, number };
  });

describe("namesakes", () => {
  const CASES = [
    [["Budi", "Sari", "budi"], ["Budi (1)", "budi (2)", "Sari"]],
    [["Budi#07", "Budi#12"], ["Budi (07)", "Budi (12)"]],
    [["Budi#7", "Budi#7", "Budi (2)"], ["Budi (7)", "Budi (3)", "Budi (2)"]],
  ];
  for (const [listed, shown] of CASES) {
    it(`${listed} are shown as ${shown}`, () => {
      assertEquals([...shownNames(pupilsOf(...listed)).values()], shown);
    });
  }
});

describe("a typed name", () => {
  const pupils = pupilsOf(
    "José Müller",
    "M. Rizki",
    "Budi",
    "Budi",
    "Ana",
    "Aña",
    "Holloway, Tessa",
    "Đinh Søren",
    "O'Neill, Mary-Jo",
  );
  const CASES = {
    " jose  MULLER": 1,
    "m rizki": 2,
    "Budi": "which-pupil",
    "budi (2)": 4,
    "Budi 1": 3,
    "ana": 5,
    "Aña": 6,
    "José": undefined,
    "Tessa Holloway": 7,
    "holloway tessa": 7,
    "Muller, Jose": 1,
    "Dinh Soren": 8,
    "maryjo oneill": 9,
    "Mary Jo O’Neill": 9,
    "...": undefined,
  };
  for (const [typed, meant] of Object.entries(CASES)) {
    it(`“${typed}” means ${meant}`, () => {
      const found = findPupil(pupils, typed);
      assertEquals(found?.id ?? found?.code, meant);
    });
  }
});

describe("a crew's name", () => {
  it("has as many words of each name as set it apart", () => {
    const names = shownNames(pupilsOf("Ayu Lestari", "Siti Aminah Putri", "Siti Rahma", "Siti"));
    assertEquals(crewName([1, 2, 4], names), "Ayu & Siti Aminah & Siti");
  });
});
