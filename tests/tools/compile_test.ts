import { join, relative } from "node:path";
import { assert, assertEquals, assertFalse, assertMatch, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { build } from "../../tools/package/build.ts";
import { ToolError } from "../../tools/tool_error.ts";
import { leftOut, parseFileList } from "../../tools/package/file_list.ts";
import { isDownloadFailure, RuntimeUnavailable } from "../../tools/package/native.ts";
import { runFlags } from "../../tools/package/run_flags.ts";
import { planBuild, TARGETS } from "../../tools/package/plan.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { PROJECT_ROOT, SERVE_COMMAND } from "../../tools/server_process.ts";

const LINUX = "x86_64-unknown-linux-gnu";
const WINDOWS = "x86_64-pc-windows-msvc";

describe("planning a build", () => {
  const outputs = [
    [[], LINUX, "armada"],
    [[], WINDOWS, "armada.exe"],
    [["--target", "windows"], LINUX, `armada-${WINDOWS}.exe`],
    [["--target", LINUX, "--offline"], LINUX, `armada-${LINUX}`],
  ];
  for (const [args, here, name] of outputs) {
    it(`names the file ${name} for [${args}] on ${here}`, () => {
      const paths = planBuild(args, here).jobs.map(({ output }) => relative(PROJECT_ROOT, output));
      assertEquals(paths, [join("dist", name)]);
    });
  }

  it("takes --offline for every target, on any system", () => {
    for (const here of [LINUX, WINDOWS]) {
      const { jobs, offline } = planBuild(["--offline", "--target", "all"], here);
      assertEquals([jobs.map(({ target }) => target), offline], [TARGETS, true]);
    }
  });

  it("refuses an unknown target or flag", () => {
    assertThrows(() => planBuild(["--target", "amiga"], LINUX), ToolError, '"amiga"');
    assertThrows(() => planBuild(["--fast"], LINUX), ToolError, "--fast");
  });

  it("grants no native code, and no program but the one that opens a browser", () => {
    const openers = { windows: "rundll32.exe", darwin: "/usr/bin/open", linux: "xdg-open" };
    for (const [os, opener] of Object.entries(openers)) {
      const granted = runFlags(os).filter((flag) => flag.startsWith("--allow-"));
      const kinds = granted.map((flag) => flag.replace(/^--allow-|=.*/g, "")).sort();
      assertEquals(kinds, ["env", "net", "read", "run", "sys", "write"]);
      assertEquals(granted.at(-1), `--allow-run=${opener}`);
    }
  });

  it("sizes the heap as the serve task does", () => {
    const heapOf = (flags) => flags.find((flag) => flag.includes("semi-space-size"));
    assertMatch(heapOf(SERVE_COMMAND), /^--v8-flags=/);
    assertEquals(heapOf(runFlags("windows")), heapOf(SERVE_COMMAND));
  });
});

describe("building", () => {
  /** Builds over an earlier `armada`, with a `deno compile` that fails with `failure` if given. */
  const tryBuild = (args, failure, packFailure) =>
    inScratchFolder(async (folder) => {
      Deno.writeTextFileSync(join(folder, "armada"), "earlier");
      const output = args.includes("all") ? folder : join(folder, "armada");
      let said = "";
      const error = await build(planBuild([...args, "--output", output], LINUX), {
        async compileNative(_target, path) {
          await Deno.writeTextFile(path, failure ? "half" : "abc");
          if (failure) throw failure;
        },
        buildSelfExtracting: (_target, path) =>
          packFailure ? Promise.reject(packFailure) : Deno.writeTextFile(path, "self-extracting"),
        print: (text) => said += text,
      }).catch((error) => error);
      const files = [...Deno.readDirSync(folder)]
        .map(({ name }) => [name, Deno.readTextFileSync(join(folder, name))]);
      return { said, error, files: Object.fromEntries(files) };
    });

  it("uses deno compile when it can", async () => {
    assertEquals((await tryBuild([])).files, { armada: "abc" });
  });

  it("never tries deno compile with --offline", async () => {
    const { files } = await tryBuild(["--offline"], new Error("It was tried"));
    assertEquals(files, { armada: "self-extracting" });
  });

  it("falls back when the download fails, and says so", async () => {
    for (const args of [[], ["--target", "macos"]]) {
      const { said, files } = await tryBuild(args, new RuntimeUnavailable());
      assertMatch(said, /could not be downloaded.*self-extracting/);
      assertEquals(files, { armada: "self-extracting" });
    }
  });

  it("never mixes the two kinds in a checksummed set", async () => {
    const { error, files } = await tryBuild(["--target", "all"], new RuntimeUnavailable());
    assertMatch(error.message, /add --offline/);
    assertEquals(files, { armada: "earlier" });
  });

  it("says what is missing for another system, and keeps the earlier file", async () => {
    const { error, files } = await tryBuild(
      ["--target", "macos"],
      new RuntimeUnavailable(),
      new ToolError("No npm."),
    );
    assertMatch(error.message, /denort-aarch64-apple-darwin\.zip.*DENORT_BIN/s);
    assertEquals(files, { armada: "earlier" });
  });

  it("hides no other failure behind the fallback", async () => {
    const failure = new ToolError("Module not found");
    const { error, files } = await tryBuild([], failure);
    assertEquals([error, files], [failure, { armada: "earlier" }]);
  });

  it("tells a failed download from a failure after a download", () => {
    const zip = `https://downloads.test/denort-${LINUX}.zip`;
    assert(isDownloadFailure(`Download ${zip}\nerror: Writing binary\n\nCaused by:\n  0: ${zip}`));
    assertFalse(isDownloadFailure(`Download ${zip}\nerror: No space left on device`));
  });

  it("writes every target and its checksum for --target all", async () => {
    const { files } = await tryBuild(["--target", "all"]);
    const lines = files.SHA256SUMS.trimEnd().split("\n").map((line) => line.split("  "));
    assertEquals(new Set(lines.map(([, name]) => name)).size, TARGETS.length);
    for (const [sum, name] of lines) {
      assertEquals(files[name], "abc");
      assertEquals(sum, "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    }
  });
});

describe("deno compile's file list", () => {
  const listed = parseFileList(`Embedded Files

armada
├── main.ts (2KB)
├─┬ static (68.48KB)
│ ├── art/* (18.84KB)
│ └─┬ js (21.24KB)
│   └── main.js (302B)
└── store/* (52.69KB)

Files: 3.63MB`);

  it("shows which files were left out", () => {
    const present = ["main.ts", "static/art/a.svg", "static/js/main.js", "store/migrations/1.sql"];
    const absent = ["static/js/stray.js", "static/main.js", "static/artful.svg", "views/page.eta"];
    assertEquals(leftOut([...present, ...absent], listed), absent);
  });
});
