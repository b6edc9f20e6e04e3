import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PROJECT_ROOT } from "../../tools/server_process.ts";

const ignore = Deno.build.os !== "linux";

describe("the load benchmark", () => {
  it(
    "prints its figures as JSON, with a shot inside its 1,500 bytes",
    { ignore, skip: ignore },
    async () => {
      const { code, stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: ["task", "bench:load", "--json", "--quick"],
        cwd: PROJECT_ROOT,
        signal: AbortSignal.timeout(240_000),
      }).output();
      assertEquals(code, 0, new TextDecoder().decode(stderr));
      const figures = JSON.parse(new TextDecoder().decode(stdout));
      for (const name of ["cpuRatio", "latencyRatio", "bytesPerShot", "rssMb"]) {
        assert(
          figures[name] > 0,
          name,
        );
      }
      assert(figures.bytesPerShot <= 1500, `A shot takes ${figures.bytesPerShot} bytes`);
    },
  );
});
