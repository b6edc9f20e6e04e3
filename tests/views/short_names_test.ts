import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { tellApart } from "../../views/short_names.ts";

const CASES = [
  [["Ayu Lestari", "Budi Santoso"], ["Ayu Lestari", "Budi Santoso"]],
  [["Muhammad Rizky Pratama", "Budi"], ["Muhammad Rizky Pratama", "Budi"]],
  [["Muhammad Rizky", "MUHAMMAD FAJAR"], ["M. Rizky", "M. FAJAR"]],
  [["Muhammad", "Muhammad Fajar"], ["Muhammad", "M. Fajar"]],
  [["Muhammad Rizky Pratama", "Muhammad Rizky Maulana"], ["M. R. Pratama", "M. R. Maulana"]],
  [["Muhammad Rizky (1)", "Muhammad Rizky (2)"], ["M. R. (1)", "M. R. (2)"]],
  [["Muhammad Ali (20240017)", "Muhammad Ali (20240018)"], ["M. …40017)", "M. …40018)"]],
  [["Abdurrahmansyah", "Abdurrahmanto"], ["Abd…mansyah", "Abd…hmanto"]],
];

describe("names that would be cut short", () => {
  for (const [names, expected] of CASES) {
    it(`${names.join(" and ")} differ in their first ten letters`, () => {
      const players = names.map((name, id) => ({ id, name }));
      assertEquals(players.map(tellApart(players)).map(({ name }) => name), expected);
    });
  }
});
