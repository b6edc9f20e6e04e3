import { hash } from "node:crypto";
import { join } from "node:path";
import config from "../../deno.json" with { type: "json" };
import { ToolError } from "../tool_error.ts";
import { bundleFlags } from "./run_flags.ts";
import { MissingProgram, run } from "./run.ts";

export const ICON = join(import.meta.dirname!, "armada.ico");
const SCRIPT = join(import.meta.dirname!, "launcher.nsi");

/** Writes an .exe that holds the `deno` and `armada.mjs*` that are in `folder`. */
export async function packForWindows(folder: string, output: string): Promise<void> {
  const fingerprint = (file: string): string =>
    hash("sha256", Deno.readFileSync(join(folder, file))).slice(0, 16);
  const blanks = {
    FOLDER: folder,
    OUTPUT: output,
    ICON,
    VERSION: config.version,
    // Each is named by its own content. The firewall remembers a program by its path, so it asks
    // again only when an upgrade brings another Deno.
    RUNTIME: fingerprint("deno"),
    BUILD: fingerprint("armada.mjs"),
    RUN_FLAGS: bundleFlags("windows").join(" "),
  };
  const defines = Object.entries(blanks).map(([name, value]) => `-D${name}=${value}`);
  // With no locale, makensis cannot open a path that is not ASCII.
  await run("makensis", ["-V2", "-WX", ...defines, SCRIPT], { LC_ALL: "C.UTF-8" })
    .catch((error) => {
      if (!(error instanceof MissingProgram)) throw error;
      throw new ToolError(
        "The Windows file is packed by NSIS 3 with its 64-bit parts: `sudo apt install nsis` " +
          "on Debian or Ubuntu, which Windows can run in WSL.",
      );
    });
  await Deno.writeFile(output, asConsoleProgram(await Deno.readFile(output)));
}

/**
 * NSIS makes only windowed programs, which get no console and which no shell waits for. The field
 * that says so lies in the first 512 bytes, which NSIS leaves out of its checksum.
 */
function asConsoleProgram(file: Uint8Array): Uint8Array {
  const [HEADER_POINTER, SUBSYSTEM_FIELD, CONSOLE] = [0x3c, 92, 3];
  const fields = new DataView(file.buffer, file.byteOffset);
  fields.setUint16(fields.getUint32(HEADER_POINTER, true) + SUBSYSTEM_FIELD, CONSOLE, true);
  return file;
}
