import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readClassList } from "../../../game/classes/list.ts";
import { planMerge, stayers } from "../../../game/classes/merge.ts";

/** The pupils have the ids 1, 2, 3... in the order given. Those in brackets have left. */
function merge(pupils, text, answers = []) {
  const all = pupils.split(", ").map((line, at) => {
    const [, left, number, name] = /^(\(?)(\d*) ?([^)]*)/.exec(line);
    return { id: at + 1, name, number, left };
  });
  const list = readClassList(text.replaceAll(" / ", "\n"));
  const pasted = list.entries.filter(({ isPupil }) => isPupil)
    .map((entry, at) => ({ ...entry, answer: answers[at] }));
  const roll = { listed: all.filter(({ left }) => !left), former: all.filter(({ left }) => left) };
  return planMerge(roll, pasted, list.hasSchoolNumbers);
}

const who = ({ links }) =>
  links.map(({ pupil, isDoubtful, candidates }) =>
    isDoubtful ? `${candidates.map(({ id }) => id).join("|")}?` : pupil?.id ?? "new"
  ).join(" ");
const numbers = ({ links }) => links.map(({ listing }) => listing.number).join(" ");

describe("a list pasted into a class", () => {
  const CASES = {
    "goes by school number": ["501 Ayu, 502 Budi", "502 Budiman / 501 Ayu / 503 Cici", "2 1 new"],
    "whose noughts a spreadsheet dropped": ["007 Ayu, 008 Budi", "NIS;Nama / 8;Budiman", "2"],
    "never by a row's number": ["1 Ayu, 2 Cici", "1. Ayu / 2. Budi / 3. Cici", "1 new 2"],
    "nor by a roll number": ["701 Ayu, 702 Cici", "Roll;Name / 701;Ayu / 702;Budi", "1 new"],
    "goes by name, in any order": ["1 Tessa Holloway, 2 Đinh", "Dinh / Holloway, Tessa", "2 1"],
    "gives a class its first school numbers": ["1 Ayu, 2 Budi", "ID;Name / 1;Budi / 2;Ayu", "2 1"],
    "or another kind": ["501 Ayu, 502 Budi, 503 Cici", "901 Ayu / 902 Budi / 903 Cici", "1 2 3"],
    "knows one who has left": ["501 Ayu, (502 Budi), (3 Cici)", "502 Budiman / Cici", "2 3"],
    "keeps namesakes in order": ["1 Tono, 2 Tono", "Ayu / Tono / Tono", "new 1 2"],
    "and by school number": ["501 Tono, 502 Tono", "502 Tono / 503 Tono / 501 Tono", "2 new 1"],
    "asks if a namesake has gone": ["1 Tono, 2 Tono", "Tono", "1|2?"],
    "or come": ["1 Tono", "Tono / Tono", "1? 1?"],
    "asks if number and name disagree": ["501 Ayu, 502 Budi", "501 Budi / 502 Ayu", "1|2? 2|1?"],
    "asks if a name has another number": ["501 Ayu, 502 Budi", "501 Ayu / 509 Budi", "1 2?"],
    "asks if the old number may be a row's": ["1 Ayu, 2 Budi", "ID;Name / 2;Cici", "2?"],
  };
  for (const [rule, [pupils, text, expected]] of Object.entries(CASES)) {
    it(rule, () => assertEquals(who(merge(pupils, text)), expected));
  }

  it("takes the host's answers, but gives no pupil two rows", () => {
    assertEquals(who(merge("1 Tono", "Tono / Tono", ["new", 1])), "new 1");
    assertEquals(who(merge("1 Tono", "Tono / Tono", [1, 1])), "1? 1?");
    assertEquals(who(merge("1 Ayu, 2 Budi", "Ayu / Budiman", [, 2])), "1 2");
  });

  it("counts the rows afresh, and keeps school numbers", () => {
    const whole = merge("1 Ayu, 2 Cici, 3 Dodi, 504 Eka", "Ayu / Budi / Cici / Eka");
    assertEquals(numbers(whole), "1 2 3 504");
    assertEquals(stayers(whole, new Set()).map(({ name, number }) => [name, number]), [[
      "Dodi",
      "5",
    ]]);
    assertEquals(numbers(merge("1 Ayu, 2 Cici, 4 Dodi", "Budi / Cici")), "5 2");
  });
});
