import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PROJECT_ROOT } from "../../tools/server_process.ts";

async function bench(...flags) {
  const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
    args: ["run", "--no-remote", "--allow-all", "tools/bench_page.ts", ...flags],
    cwd: PROJECT_ROOT,
    signal: AbortSignal.timeout(240_000),
  }).output();
  const [output, errors] = [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes));
  return { code, output, errors };
}

describe("the page benchmark", () => {
  it("says when its baseline is no checkout", async () => {
    const { code, errors } = await bench("--baseline", "docs");
    assertEquals(code, 1);
    assertStringIncludes(errors, '"docs" is not a checkout');
  });
});
