// Properties of both readers. `deno task test:fuzz` tries them for ten minutes, from a new seed.

import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { checkEntries, readClassList } from "../../game/classes/list.ts";
import { planMerge } from "../../game/classes/merge.ts";
import { readQuestions, writeQuestions } from "../../game/questions/reader.ts";
import { Refusal } from "../../game/refusal.ts";
import { tidy } from "../../game/text.ts";

const MINUTES = Number(Deno.env.get("FUZZ_MINUTES") ?? 0);
const PROPERTIES = 5;
const RUNS = MINUTES === 0 ? { seed: 1, numRuns: 300 } : {
  numRuns: Infinity,
  plugins: [fc.interruptAfterTimeLimit(MINUTES * 60_000 / PROPERTIES)],
};
const holds = (name, ...property) => it(name, () => fc.assert(fc.property(...property), RUNS));

const SIGNS = [...'\n\n\n\t\t,;|"\r*?', "  ", " - ", ", ", "1. ", "2) ", "007", "\u0301"];
const textOf = (words, maxLength) =>
  fc.array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...SIGNS, ...words), weight: 9 },
      { arbitrary: fc.string({ unit: "binary", maxLength: 2 }), weight: 1 },
    ),
    { maxLength, size: "max" },
  ).map((parts) => parts.join(""));
const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const separator = fc.constantFrom("\t", ";", ",", "|");
const lineEnd = fc.constantFrom("\n", "\r\n", "\r", "\n\n");

describe("a class list", () => {
  const anyText = textOf(["Name", "No", "NIS", "Surname", "student", "Total", "Ida", "Eko P."], 50);
  const names = fc.array(
    fc.constantFrom("Ida", "Tono", "Đinh Thị", "Lestari, Ayu", "Zoë O'Neill", "李明", "Max Page"),
    { minLength: 1, maxLength: 12 },
  );

  holds("of any text merges into its own class with no change", anyText, (text) => {
    const list = readClassList(text);
    if (list instanceof Refusal) return;
    const pasted = list.entries.filter(({ isPupil }) => isPupil);
    assert(pasted.every(({ name }) => /\p{L}/u.test(name)));
    if (checkEntries(pasted)) return;
    const first = planMerge({ listed: [], former: [] }, pasted, list.hasSchoolNumbers);
    const listed = first.links.map(({ listing }, at) => ({ ...listing, id: at + 1 }));
    const again = planMerge({ listed, former: [] }, pasted, list.hasSchoolNumbers);
    // It may ask, but it must not double a pupil or mix two up.
    again.links.forEach(({ pupil, listing, isDoubtful }, at) => {
      if (!isDoubtful) assertEquals({ ...listing, id: pupil?.id }, listed[at]);
    });
  });

  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 });
  holds(
    "gives its pupils, whatever its columns, titles and totals",
    fc.record({ names, order, separator, lineEnd, hasTitle: fc.boolean() }),
    ({ names, order, separator, lineEnd, hasTitle }) => {
      const pupils = names.map((name, at) => ({ name, number: `00${at + 1}` }));
      const rows = [
        ["No", "NIS", "Nama Siswa", "Status"],
        ...pupils.map(({ name, number }, at) => [`${at + 1}`, number, name, "Siswa"]),
        ["", "", "Rata-rata", ""],
      ].map((row) => order.map((at) => quoted(row[at])).join(separator));
      const list = readClassList([...hasTitle ? ["SMP 3, Bogor"] : [], ...rows].join(lineEnd));
      const found = list.entries.filter(({ isPupil }) => isPupil);
      assertEquals(found.map(({ name, number }) => ({ name, number })), pupils);
    },
  );
});

describe("questions", () => {
  const WORDS = [
    "Question",
    "Answer",
    "Answer: ",
    "Option 1",
    "\nAnswers\n",
    "\na) ",
    "\nb) ",
    "\n1. ",
  ];
  const anyText = textOf([...WORDS, "A", "B", "2", "sea", "___", "{=", "Q: ", "Why? "], 60);
  const cell = textOf([...WORDS, "sea", "A", "2"], 5).map(tidy)
    .filter((text) => /[^\s,;|]/.test(text) && !text.includes("\ufffd"));
  const question = fc.tuple(fc.uniqueArray(cell, { minLength: 2, maxLength: 7 }), fc.nat(5))
    .map(([[question, ...answers], rights]) => ({
      question,
      right: answers.slice(0, rights + 1),
      wrong: answers.slice(rights + 1),
    }));
  const set = fc.uniqueArray(question, {
    minLength: 1,
    maxLength: 4,
    selector: (each) => each.question,
  });

  holds("from any text have answers, are within the limits, and paste back", anyText, (text) => {
    const list = readQuestions(text);
    if (list instanceof Refusal || list.questions.length === 0) return;
    for (const { question, right, wrong } of list.questions) {
      const all = [...right, ...wrong];
      assert(question && right.length > 0 && all.length <= 6 && all.every(Boolean));
      assertEquals(new Set(all).size, all.length);
    }
    assertEquals(readQuestions(writeQuestions(list.questions)).questions, list.questions);
  });

  holds("of any wording paste back the same", set, (questions) => {
    assertEquals(readQuestions(writeQuestions(questions)).questions, questions);
  });

  holds("are read from a table with any separator", set, separator, lineEnd, (all, sign, end) => {
    const questions = all.map((each) => ({ ...each, right: each.right.slice(0, 1) }));
    const rows = [
      ["Soal", "Jawaban benar", ...[1, 2, 3, 4, 5].map((n) => `Pengecoh ${n}`)],
      ...questions.map(({ question, right, wrong }) => [question, ...right, ...wrong]),
    ];
    const text = rows.map((row) => row.map(quoted).join(sign)).join(end);
    assertEquals(readQuestions(text).questions, questions);
  });
});
