import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PROJECT_ROOT } from "../../tools/server_process.ts";

const ignore = Deno.build.os !== "linux";

describe("the room benchmark", () => {
  it("prints a ratio for each action, a result and a term", { ignore, skip: ignore }, async () => {
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["task", "bench:room", "--json", "--quick"],
      cwd: PROJECT_ROOT,
      signal: AbortSignal.timeout(240_000),
    }).output();
    assertEquals(code, 0, new TextDecoder().decode(stderr));
    const figures = JSON.parse(new TextDecoder().decode(stdout));
    assertEquals(Object.keys(figures.besideOnePupil).length, 8);
    assertEquals(Object.keys(figures.termRatios), ["startUp", "signIn", "markbook"]);
    for (const bytes of Object.values(figures.bytesPerAnswer).flatMap(Object.values)) {
      assert(bytes > 0 && bytes < 2048, `${bytes} bytes for an answer`);
    }
    const { besideOnePupil, besidePython, termRatios, resultBytesRatio } = figures;
    const ratios = { ...besideOnePupil, besidePython, ...termRatios, resultBytesRatio };
    for (const [name, ratio] of Object.entries(ratios)) assert(ratio > 0, name);
  });
});
