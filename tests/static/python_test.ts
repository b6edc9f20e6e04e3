import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { loadPyodide } from "pyodide";
import hostPy from "../../static/bots/worker/host.py" with { type: "text" };

const pyodide = await loadPyodide({ stdin: () => null });
pyodide.FS.writeFile("host.py", hostPy);
const host = pyodide.pyimport("host");

function run(source) {
  const prepared = JSON.parse(host.prepare(source));
  if (prepared.error || prepared.missing) return prepared;
  return JSON.parse(host.ask(JSON.stringify({ game: "0", board: ["o."], ships: [4] })));
}

const DEF = "def choose_cell(board, ships):\n";

describe("the editor's Python", () => {
  const MISTAKES = [
    [`${DEF}    x = 1\n      y = 2\n    return x`, 3, /^IndentationError: unexpected indent$/],
    [`${DEF}        x = 1\n    y = 2\n\n    return x`, 3, /^IndentationError: unindent/],
    [`${DEF}    x = max(1, 2\n    y = 3\n    return x`, 2, /'\(' was never closed/],
    [`${DEF}    for x in board:\n\tprint(x)\n    return 0, 1`, 3, /^TabError/],
    [`import random\n${DEF}    return random.choice([])`, 3, /Cannot choose from an empty/],
    [`${DEF}    return bord`, 2, /^NameError: .* Did you mean: 'board'\?$/],
    [`${DEF}    return eval("1 +")`, 2, /^SyntaxError/],
    [`${DEF}    return choose_cell(board, ships)`, 2, /^RecursionError/],
    ["x = 1\ninput()", 2, /^EOFError/],
    [`${DEF}    exit()`, 2, /^SystemExit/],
  ];
  for (const [source, line, message] of MISTAKES) {
    it(`puts ${message.source} on line ${line}`, () => {
      const { error } = run(source);
      assertMatch(error.message, message);
      assertEquals(error.line, line);
    });
  }

  it("has the textbook's library", () => {
    const source = `
import itertools, random
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

@dataclass
class Aim:
    cell: "tuple"

def choose_cell(board, ships):
    cells = random.choices(list(itertools.product([0], [1])), k=3)
    return Aim(Counter(cells).most_common(1)[0][0]).cell`;
    assertEquals(run(source), { answer: "(0, 1)" });
  });

  it("passes the ships only to a function that takes them", () => {
    const ANSWERS = {
      "def choose_cell(board: list[str]) -> str: return board[0]": "o.",
      "choose_cell = lambda board: board[0]": "o.",
      "def choose_cell(board, ships=None): return ships": "[4]",
    };
    for (const [source, answer] of Object.entries(ANSWERS)) assertEquals(run(source), { answer });
    assertEquals(run("choose_cell = 3"), { missing: "choose_cell" });
  });
});
