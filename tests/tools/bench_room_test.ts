import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PROJECT_ROOT } from "../../tools/server_process.ts";

const ignore = Deno.build.os !== "linux";

describe("the room benchmark", () => {
  it("finds that an answer sends the host less than 2 KB", { ignore, skip: ignore }, async () => {
    const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
      args: ["task", "bench:room", "--json", "--quick"],
      cwd: PROJECT_ROOT,
      signal: AbortSignal.timeout(240_000),
    }).output();
    assertEquals(code, 0, new TextDecoder().decode(stderr));
    const figures = JSON.parse(new TextDecoder().decode(stdout));
    const sizes = Object.values(figures.bytesPerAnswer).flatMap(Object.values);
    assertEquals(sizes.length, 4);
    for (const bytes of sizes) {
      assert(bytes > 0 && bytes < 2048, `${bytes} bytes for an answer`);
    }
  });
});
