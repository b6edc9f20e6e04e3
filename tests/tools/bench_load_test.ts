import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PROJECT_ROOT } from "../../tools/server_process.ts";

const ignore = Deno.build.os !== "linux";

describe("the load benchmark", () => {
  it(
    "finds that a shot takes at most 1,350 bytes",
    { ignore, skip: ignore },
    async () => {
      const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["task", "bench:load", "--json", "--quick"],
        cwd: PROJECT_ROOT,
        signal: AbortSignal.timeout(240_000),
      }).output();
      assertEquals(code, 0, new TextDecoder().decode(stderr));
      const figures = JSON.parse(new TextDecoder().decode(stdout));
      assert(
        figures.bytesPerShot > 0 && figures.bytesPerShot <= 1350,
        `A shot takes ${figures.bytesPerShot} bytes`,
      );
    },
  );
});
