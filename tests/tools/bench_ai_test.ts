import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertNotEquals,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { afterAll, describe, it } from "@std/testing/bdd";
import { Buffer } from "node:buffer";
import { LEVELS } from "../../game/ai/levels.ts";
import { checkFleet, formatFleet, parseFleet } from "../../game/fleet.ts";
import { CELLS } from "../../game/grid.ts";
import { seededRandom } from "../../game/random.ts";
import { RULE_SETS } from "../../game/rules.ts";
import { readFleets } from "../../tools/ai/fleet_file.ts";
import { measureDuel, measureStrength } from "../../tools/ai/measure.ts";
import { parseOptions } from "../../tools/ai/options.ts";
import { STYLES } from "../../tools/ai/styles.ts";
import { ToolError } from "../../tools/tool_error.ts";
import { SEA_FLEET } from "../game/ai/boards.ts";

const { sea, classic } = RULE_SETS;

function bench(flags, ...more) {
  const args = ["task", "--quiet", "bench:ai", ...flags.split(" "), ...more];
  const { code, stdout, stderr } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  return { code, out: new TextDecoder().decode(stdout), error: new TextDecoder().decode(stderr) };
}

describe("bench:ai", () => {
  it("prints only JSON with --json, and the same figures for the same seed", () => {
    const run = (seed) =>
      JSON.parse(bench(`--level hunter --rules sea --games 20 --json --seed ${seed}`).out);
    const { games, meanMisses, meanShots, standardError, p99MoveMs } = run(1);
    assertEquals(games, 20);
    assertAlmostEquals(meanShots, meanMisses + 20);
    assert(standardError > 0 && p99MoveMs > 0);
    assertEquals(run(1).standardError, standardError);
    assertNotEquals(run(2).standardError, standardError);
  });

  it("needs only a level and rules", () => {
    assertMatch(bench("--level cadet --rules classic").out, /games +2000\n.*\nshots +95\.\d\d ± /);
  });

  it("shows Admiral earlier fleets with --seen", () => {
    const { out } = bench("--level admiral --rules sea --games 3 --json --seen 3 --reuse turned");
    assert(JSON.parse(out).meanMisses <= 12);
  });

  it("explains itself with --help", () => {
    assertStringIncludes(bench("--help").out, "--fleets FILE");
  });

  it("names what is wrong with the flags", () => {
    for (
      const [flags, message] of [
        ["--rules sea", "--level is missing"],
        ["--level major --rules sea", '--level cannot be "major"'],
        ["--level --rules sea", "--level needs a value"],
        ["--level cadet --rules sea --games 0", '--games cannot be "0"'],
        ["--level cadet --rules sea --games 2.5", '--games cannot be "2.5"'],
        ["--level cadet --rules sea --fast", "no flag --fast"],
        ["cadet --rules sea", '"cadet" belongs to no flag'],
        ["--level cadet --rules classic --style packed", "needs --rules sea"],
        ["--level cadet --rules sea --style edge --against cadet", "give only one"],
        ["--level admiral --rules sea --seen 9", '--seen cannot be "9"'],
        ["--level admiral --rules sea --reuse same", "--reuse needs --seen"],
        ["--level admiral --rules sea --seen 1 --against cadet", "cannot be used with --against"],
        ["--level admiral --rules sea --seen 1 --fleets mine.txt", "needs --reuse"],
      ]
    ) assertThrows(() => parseOptions(flags.split(" ")), ToolError, message);
  });
});

describe("a file of fleets", () => {
  const folder = Deno.makeTempDirSync();
  afterAll(() => Deno.removeSync(folder, { recursive: true }));

  function saved(content, encoding = "utf8") {
    Deno.writeFileSync(`${folder}/fleets.txt`, Buffer.from(content, encoding));
    return `${folder}/fleets.txt`;
  }

  it("is played once a line", () => {
    const path = saved(`${SEA_FLEET}\n`.repeat(3));
    assertEquals(JSON.parse(bench("--level cadet --rules sea --json --fleets", path).out).games, 3);
  });

  it("is read however it was saved", () => {
    const columns = SEA_FLEET.split(" ");
    for (
      const [content, encoding] of [
        [`\ufeff${SEA_FLEET}\r\n\r\n`],
        [`\ufeff${columns.join("\t")}\r\n`, "utf16le"],
        [`fleet\r"${SEA_FLEET}",,\r,,\r`],
        [`sep=;\n"${columns.join('";"')}"`],
        [`# from Monday\n  ${SEA_FLEET.toLowerCase().replaceAll("-", " – ")}\u200b`],
        [SEA_FLEET.replaceAll(" ", "\u00a0"), "latin1"],
      ]
    ) assertEquals(readFleets(saved(content, encoding), sea).map(formatFleet), [SEA_FLEET]);
  });

  it("is read from its own column of a table", () => {
    for (
      const content of [
        `fleet,Remarks\n${SEA_FLEET},"Sari's, like A1\nbut better"\n`,
        `Class 7B\n\nNo;Fleet;Remarks\r\n1;${SEA_FLEET.replaceAll(" ", ", ")};J10\r\n;;\r\n`,
        `fleet${"\t".repeat(10)}Remarks\n${SEA_FLEET.replaceAll(" ", "\t")}\tgood`,
      ]
    ) assertEquals(readFleets(saved(content), sea).map(formatFleet), [SEA_FLEET]);
  });

  it("stops the run at a bad line, in one sentence", () => {
    const path = saved(`${SEA_FLEET}\n\n${SEA_FLEET.replace("J5", "K5")}\n`);
    assertEquals(bench("--level cadet --rules sea --json --fleets", path), {
      code: 1,
      out: "",
      error: `${path}, line 3: K5 is off the board.\n`,
    });
  });

  it("has each other fault named", () => {
    for (
      const [content, message] of [
        [SEA_FLEET.replace("J5", "I5"), "I5 touches"],
        [SEA_FLEET.replace("J5", "H5"), "H5 overlaps"],
        [SEA_FLEET.replace("J5", "J5-I6"), '"J5-I6" is not a ship'],
        [SEA_FLEET.replace("J5", ""), "not those of a sea fleet"],
        [`fleet,Remarks\n${SEA_FLEET},"two\nlines"\nK5,`, "line 4: K5 is off"],
        [`fleet,Remarks\n${SEA_FLEET},"good\n${SEA_FLEET},bad`, "line 2: a quote is opened"],
        [Buffer.from(SEA_FLEET.replaceAll("-", "\x96"), "latin1"), "save the file as UTF-8"],
        ["\n", "holds no fleets"],
      ]
    ) assertThrows(() => readFleets(saved(content), sea), ToolError, message);
    assertThrows(() => readFleets(`${folder}/none.txt`, sea), ToolError, "no such file");
  });
});

describe("measuring", () => {
  const TOP = "A1-E1 F1-I1 A2-C2 D2-F2 J1-J2";
  const BOTTOM = "A10-E10 F10-I10 A9-C9 D9-F9 J9-J10";
  /** Fires in reading order: 3 misses against TOP, 83 against BOTTOM. */
  const reader = (text) => ({
    aim: (waters) => CELLS.find((cell) => waters.marks[cell] === "unknown"),
    hide: (rules) => parseFleet(text, rules),
  });

  it("gives the mean and its standard error", () => {
    const fleets = [TOP, BOTTOM].map((text) => parseFleet(text, classic));
    const { meanMisses, standardError } = measureStrength(reader(), fleets, classic);
    assertEquals([meanMisses, standardError], [43, 40]);
  });

  it("gives a match to the better hidden fleet, and an even one to whoever starts", () => {
    assertEquals(measureDuel(reader(BOTTOM), reader(TOP), 4, classic).winRate, 1);
    assertEquals(measureDuel(reader(TOP), reader(TOP), 4, classic).winRate, 0.5);
  });

  it("counts a volley as one move of five shots", () => {
    const { meanMoves, meanShots } = measureStrength(
      reader(),
      [parseFleet(TOP, classic)],
      RULE_SETS.salvo,
    );
    assertEquals([meanMoves, meanShots], [4, 20]);
  });

  it("plays whole matches under every rule set", () => {
    for (const rules of Object.keys(RULE_SETS)) {
      const options = parseOptions(["--level", "hunter", "--rules", rules]);
      const { winRate } = measureDuel(
        LEVELS.hunter,
        LEVELS.cadet,
        10,
        options.rules,
        seededRandom(1),
      );
      assert(winRate >= 0.8, `${rules}: ${winRate}`);
    }
  });

  it("deals a legal fleet in every style", () => {
    for (const { deal, only } of Object.values(STYLES)) {
      for (const rules of only ? [RULE_SETS[only]] : Object.values(RULE_SETS)) {
        const fleet = deal(rules, seededRandom(1));
        assertEquals(checkFleet(fleet, rules), fleet);
      }
    }
  });
});
