import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readQuestions, writeQuestions } from "../../../game/questions/reader.ts";
import examples from "../../../docs/question-formats.md" with { type: "text" };
import { Refusal } from "../../../game/refusal.ts";

const typed = (question, ...right) => ({ question, right, wrong: [] });
const SEA = { question: "Which sea is saltiest?", right: ["Dead"], wrong: ["Red", "Java"] };
const SUM = { question: "What is 5 - 3?", right: ["2"], wrong: ["3", "1"] };
const [S, N] = [SEA.question, SUM.question];

const decided = (text) => {
  const list = readQuestions(text);
  assert(!(list instanceof Refusal), list.code);
  assertEquals(list.undecided, []);
  return list.questions;
};
const reasons = (text) => readQuestions(text).leftOut.map(({ line, why }) => [line, why]);

describe("pasted questions with choices", () => {
  const CHOICES = [`a) Red\nb) Dead\nc) Java`, `a) 3\nb) 1\nc) 2`];
  const SHEET = `1. ${S}\n${CHOICES[0]}\n2. ${N}\n${CHOICES[1]}\n`;
  const FORMS = {
    "numbered answers under titles":
      `\tMy quiz\t\t\n\n\tQuestion - max 95 characters\tAnswer 1 - short\tAnswer 2\tAnswer 3\tTime limit (sec)\tCorrect answer(s) - one or more\n1\t${S}\tRed\tDead\tJava\t20\t2\n2\t${N}\t3\t1\t2\t20\t3\n3\t\t\t\t\t\t`,
    "headings of two lines":
      `"Import\nsheet",,,\nQuestion #,Question Text,Answer 1,Answer 2,"Answer 3\n(Optional)","Correct Answer(s)\n(Only include Answer #)"\n1,${S},Red,Dead,Java,2\n2,${N},3,1,2,3`,
    "right and wrong columns":
      `Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\r\n${S},Dead,Red,Java\r\n${N},2,3,1\r\n`,
    "Indonesian headings":
      `Ulangan IPS, kelas 8\nNo;Soal;A;B;C;Kunci Jawaban\n1;${S};Red;Dead;Java;b\n2;${N};3;1;2;C`,
    "columns out of order, and wide brackets":
      `Key,C（optional）,A,B,Question\nB,Java,Red,Dead,${S}\nC,2,3,1,${N}`,
    "a key that spells the answer":
      `Question|Option 1|Option 2|Option 3|Answer\n${S}|Red|Dead|Java|dead\n${N}|3|1|2|2`,
    "a key that counts":
      `Question|Option 1|Option 2|Option 3|Answer\n${S}|Red|Dead|Java|2\n${N}|3|1|2|3`,
    "no headings, and a letter at the end": `${S}\tRed\tDead\tJava\tB\n${N}\t3\t1\t2\tC`,
    "Aiken": `Seas\n${S}\nA. Red\nB. Dead\nC. Java\nANSWER: B\n${N}\nA) 3\nB) 1\nC) 2\nANSWER: C`,
    "a key at the end": `Quiz\nName: ____\n\n${SHEET}\nAnswer key\n1.\tB\n2.\tc) 2`,
    "a key on one line": `${SHEET}Kunci jawaban: 1-B, 2-C`,
    "a key with no heading": `${SHEET}\n1. B\n2. C`,
    "answers spelled out": `1) ${S}\n${CHOICES[0]}\nJawaban: Dead\n2) ${N}\n${CHOICES[1]}\nAns: 2`,
    "stars and ticks": `Q1. ${S}\na) Red\n*b) Dead\nc) Java\nQ2. ${N}\na) 3\nb) 1\nc) 2 ✓`,
    "choices side by side":
      `1. ${S}\na. Red    c. Java\nb. Dead\nKunci: B\n2. ${N} (a) 3 (b) 1 (c) 2 Answer: c`,
    "wrapped lines and remarks": `1. Which sea\nis saltiest?\n${
      CHOICES[0]
    }\nAnswer: B\nExplanation: salt.\n2. ${N}\n${CHOICES[1]}\nAnswer: C`,
    "numbered choices":
      `${S}\n1) Red\n2) Dead\n3) Java\nAnswer: 2\n${N}\n1) 3\n2) 1\n3) 2\nAnswer: 3`,
  };
  for (const [form, text] of Object.entries(FORMS)) {
    it(`are read with ${form}`, () => assertEquals(decided(text), [SEA, SUM]));
  }

  it("may have several right ones", () => {
    const even = [{ question: "Even?", right: ["2", "4"], wrong: ["3"] }];
    assertEquals(decided('Question,A,B,C,Key\nEven?,2,3,4,"A, C"'), even);
    assertEquals(decided("1. Even?\na) 2\nb) 3\nc) 4\nAnswer: a and c"), even);
  });

  it("keep an initial in a choice", () => {
    assertEquals(decided("1. Who?\nA. Arthur C. Clarke\nB. Jules Verne\nAnswer: A"), [
      { question: "Who?", right: ["Arthur C. Clarke"], wrong: ["Jules Verne"] },
    ]);
  });
});

describe("pasted questions with typed answers", () => {
  const WORDS = [typed("ship", "kapal"), typed("the sea, at night", "laut malam")];
  const SUMS = [typed("What is half of 3?", "1.5"), typed("What is 2 - 7?", "-5")];
  const [H, M] = SUMS.map(({ question }) => question);
  const FORMS = {
    "tabs": ["ship\tkapal\nthe sea, at night\tlaut malam", WORDS],
    "commas": ['ship,kapal\n"the sea, at night",laut malam', WORDS],
    "dashes": ["Words\nship - kapal\nthe sea, at night – laut malam", WORDS],
    "numbers and equals signs": ["1. ship = kapal\n2. the sea, at night = laut malam", WORDS],
    "a column of numbers": ["1\tship\tkapal\n2\tthe sea, at night\tlaut malam", WORDS],
    "headings": ["Term;Definition\nship;kapal\nthe sea, at night;laut malam", WORDS],
    "languages for headings": [
      "English\tBahasa Indonesia\nship\tkapal\nthe sea, at night\tlaut malam",
      WORDS,
    ],
    "words that could be headings": ["up\tdown\nfront\tback", [
      typed("up", "down"),
      typed("front", "back"),
    ]],
    "answers on the next line": [`${H}\n1.5\n${M}\n-5`, SUMS],
    "answers in a sentence": [`1. ${H}\nThe answer is 1.5\n2. ${M}\nCorrect: -5`, SUMS],
    "bare numbers": [`1 ${H}\n2 ${M}\nAnswers\n1 1.5\n2 -5`, SUMS],
    "Q and A": [`Q: ${H}\nA: 1.5\n\nQ: ${M}\nA: -5`, SUMS],
    "answers in the line": [`1. ${H} (Answer: 1.5)\n2. ${M} Jawaban: -5`, SUMS],
    "answers in brackets": [`1. ${H} (1.5)\n2. ${M} (-5)`, SUMS],
    "letters": [`Sums\na) ${H} _____\nb) ${M}\nAnswers\na) 1.5\nb) -5`, SUMS],
    "places to write": [`1. ${H}\nAnswer: ___\n2. ${M}\nAnswer: ___\nKey: 1. 1.5  2. -5`, SUMS],
    "sections": [
      `Part A\n1. ${H}\n\nPart B\n1. ${M}\nAnswers\nPart A\n1. 1.5\nPart B\n1. -5`,
      SUMS,
    ],
  };
  for (const [form, [text, questions]] of Object.entries(FORMS)) {
    it(`are read with ${form}`, () => assertEquals(decided(text), questions));
  }

  it("have their accepted forms", () => {
    const grey = [typed("Abu-abu?", "grey", "gray")];
    assertEquals(decided("1. Abu-abu?\nAnswer: grey\nAlso accept: gray"), grey);
    assertEquals(decided("Question,Answer 1,Answer 2,Correct,\nAbu-abu?,grey,gray,,typing"), grey);
  });

  it("may look like headings", () => {
    assertEquals(decided('Soal|Kunci|Pengecoh\n"Answer;"|"Question"'), [
      typed("Answer;", "Question"),
    ]);
  });

  it("keep quotes, powers and tags as they are", () => {
    assertEquals(decided('"Aye" means\tyes\n2³\t8\n<b>x</b>\tbold\n1\tone'), [
      typed('"Aye" means', "yes"),
      typed("2³", "8"),
      typed("<b>x</b>", "bold"),
      typed("1", "one"),
    ]);
  });
});

describe("a right answer that cannot be told", () => {
  const UNCLEAR = {
    "no key": ["1. Q?\na) x\nb) y", ["x", "y"]],
    "a letter past the choices": ["1. Q?\na) x\nb) y\nAnswer: D", ["x", "y"]],
    "a star against the key": ["1. Q?\n*a) x\nb) y\nAnswer: B", ["x", "y"]],
    "a missing letter": ["1. Q?\na) x\nc) y\nd) z\nAnswer: C", ["x", "y", "z"]],
    "a number that is a place and a choice": ["Question,Option 1,Option 2,Answer\nQ?,2,1,1", [
      "2",
      "1",
    ]],
    "three columns with no headings": ["Q?\tx\ty", ["x", "y"]],
    "the marks that it is worth": ["1. Q? (2 marks)", []],
    "an equation": ["1. Solve 2x = 6", []],
    "a subtraction": ["1. Work out 9 - 4", []],
  };
  for (const [form, [text, choices]] of Object.entries(UNCLEAR)) {
    it(`is asked for, with ${form}`, () => {
      const { questions, undecided } = readQuestions(text);
      assertEquals([questions, undecided.map((each) => each.choices)], [[], [choices]]);
    });
  }

  it("keeps its place among the others", () => {
    assertEquals(readQuestions("1. A?\nAnswer: a\n2. B?\n3. C?\nAnswer: c").undecided, [
      { line: 3, question: "B?", choices: [], at: 1 },
    ]);
  });
});

describe("what is not read", () => {
  it("is listed by line, with the reason", () => {
    const rows = ["Quiz", "Question,Answer", "a,b", "", ",c", "d,", "a,b", `${"é".repeat(501)},e`];
    assertEquals(reasons([...rows, `${"é".repeat(500)},e`].join("\n")), [
      [1, "title"],
      [2, "title"],
      [5, "no-question"],
      [6, "no-answer"],
      [7, "repeated"],
      [8, "too-long"],
    ]);
    const seven = [..."abcdefg"].map((letter) => `${letter}) ${letter}${letter}`).join("\n");
    assertEquals(reasons(`1. Q?\n${seven}\n2. R?\nGood luck!\nAnswers\n2. r\n3. s`), [
      [1, "too-many-choices"],
      [10, "stray"],
      [11, "title"],
      [13, "no-question"],
    ]);
  });

  it("is refused with its cause", () => {
    const many = (count) => Array.from({ length: count }, (_, n) => `q${n}\ta`).join("\n");
    assertEquals(decided(many(500)).length, 500);
    const REFUSED = [
      [many(501), "too-many-questions", "500"],
      ["é".repeat(128 * 1024 + 1), "questions-too-large", "256"],
      ["caf\ufffd\tcoffee", "questions-garbled", ""],
      ["", "questions-none", ""],
      ["A,B,C,Key\nRed,Dead,Java,B", "questions-none", ""],
      ["Dear class\nSee you on Monday", "questions-none", ""],
      ["::Q1:: 2 + 2 = ? {=4 ~5}\n\nThe sea is wet. {T}", "questions-format", "GIFT"],
      ["Who sails? {\n\t=a sailor\n\t~a baker\n}", "questions-format", "GIFT"],
      ["A ship {1:SHORTANSWER:=floats}.", "questions-format", "Cloze"],
      ['<?xml version="1.0"?>\n<quiz>\n</quiz>', "questions-format", "Moodle XML"],
      ['[{"question": "a", "right": ["b"]}]', "questions-format", "JSON"],
      ["MC\tQ?\tx\tcorrect\ty\tincorrect", "questions-format", "Blackboard"],
    ];
    for (const [text, code, detail] of REFUSED) {
      assertEquals(readQuestions(text), new Refusal(code, detail));
    }
  });
});

describe("questions written as text", () => {
  it("are a worksheet", () => {
    assertEquals(
      writeQuestions([SEA, typed("Abu-abu?", "grey", "gray")]),
      `1. ${S}\nA. Dead\nB. Red\nC. Java\nAnswer: A\n\n2. Abu-abu?\nAnswer: grey\nAnswer: gray\n`,
    );
  });

  it("paste back the same where a worksheet would not", () => {
    const odd = [
      { question: "Which? ___", right: ["*p"], wrong: ['"q"', "r*"] },
      typed("{=x}", "…"),
    ];
    assertEquals(decided(writeQuestions(odd)), odd);
  });
});

describe("the manual", () => {
  it("has examples that are read", () => {
    const blocks = [...examples.matchAll(/```text\n([^`]*)/g)].map(([, text]) => decided(text));
    assertEquals(blocks.map((questions) => questions.map(({ right }) => right.join())), [
      ["Mati"],
      ["kapal", "jangkar"],
      ["Dead", "grey,gray", "1.5"],
    ]);
  });
});
