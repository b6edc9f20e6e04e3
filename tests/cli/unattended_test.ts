import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { parseFlags } from "../../cli/flags.ts";
import { inScratchFolder } from "../../tools/package/run.ts";

const RECIPES = Deno.readTextFileSync(new URL("../../docs/unattended.md", import.meta.url));
const UNIT = /```ini\n(.*?)```/s.exec(RECIPES)[1];

const lacksSystemd = spawnSync("systemd-analyze", ["--version"]).status !== 0 &&
  !(Deno.env.get("CI") && Deno.build.os === "linux");

describe("the recipes for running unattended", () => {
  it(
    "have a unit that systemd finds no fault in",
    { ignore: lacksSystemd, skip: lacksSystemd },
    () =>
      inScratchFolder((folder) => {
        // It also checks that the program exists.
        Deno.writeTextFileSync(
          join(folder, "armada.service"),
          UNIT.replace("/usr/local/bin/armada", "/bin/true"),
        );
        const { status, stderr } = spawnSync("systemd-analyze", ["verify", "./armada.service"], {
          cwd: folder,
          encoding: "utf8",
        });
        assertEquals([status, stderr], [0, ""]);
      }),
  );

  it("give flags with which Armada only serves, also in a terminal", () => {
    for (const line of [/ExecStart=\S+ (.*)/, /<Arguments>(.*)</]) {
      assertEquals(parseFlags(line.exec(RECIPES)[1].split(" "), true).mode, "serve");
    }
  });
});
