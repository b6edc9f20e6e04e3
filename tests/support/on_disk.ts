import { assertEquals } from "@std/assert";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { openDataFolder } from "../../store/disk/folder.ts";
import { opening } from "../../store/disk/files.ts";
import { inScratchFolder } from "../../tools/package/run.ts";
import { TestServer } from "./test_server.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;

export const fixture = (format) => new URL(`../fixtures/format_${format}.db`, import.meta.url);

/** A server whose data is in a real folder. */
class ServerOnDisk extends TestServer {
  warnings = [];

  constructor(public data) {
    const disk = {
      folder: data,
      warn: (rescue) => this.warnings.push(rescue),
      reopen: () => {
        this.database = this.options.database = disk.folder.database;
        this.restart();
      },
    };
    super({ database: data.database, disk });
  }

  /** Stops as Ctrl+C does, runs `between`, and starts again. */
  async stopAndStart(between, path = this.data.path) {
    this.room.close();
    await this.room.disk.finish();
    await this.data.close();
    await between?.();
    this.options.disk.folder = this.data = openDataFolder(path, console.error, this.data.places);
    this.database = this.options.database = this.data.database;
    // The old room cannot be asked about its hosts any more, or be closed again.
    this.room = { close() {}, hostKey: { identify() {} } };
    this.restart();
  }

  /** Makes today's backup, and goes on to the next day. */
  async endDay() {
    await this.room.disk.backUp();
    this.restart(DAY_MS);
  }

  async close() {
    this.room.close();
    // Its turn comes after any job that is still under way.
    await this.room.disk.scrub();
    this.database = { close() {} };
    await super.close();
    await this.data.close();
  }
}

/** The data is in `root`/pc/data, the user's home is `root`/home, and `root`/stick is empty. */
export function onDisk(test, { prepare, places } = {}) {
  return () =>
    inScratchFolder(async (root) => {
      const [folder, home, stick] = ["pc/data", "home", "stick"].map((path) => join(root, path));
      for (const each of [folder, home, stick]) await Deno.mkdir(each, { recursive: true });
      const at = {
        root,
        folder,
        home,
        stick,
        file: join(folder, "armada.db"),
        backups: join(folder, "backups"),
      };
      await prepare?.(at);
      const server = new ServerOnDisk(
        openDataFolder(folder, console.error, { home, ...places?.(at) }),
      );
      try {
        await test(server, at);
        assertEquals(server.reports, []);
      } finally {
        await server.close();
      }
    });
}

/** The people in a database file, by itself: without any log that is beside it. */
export function namesInFile(path) {
  const copy = Deno.makeTempFileSync();
  try {
    // Copied by another program, because closing a handle here would drop the server's own locks.
    const [program, ...flags] = Deno.build.os === "windows" ? ["cmd", "/c", "copy"] : ["cp"];
    new Deno.Command(program, { args: [...flags, path, copy] }).outputSync();
    return opening(copy, (database) => {
      assertEquals(database.get("PRAGMA integrity_check").integrity_check, "ok");
      return database.all(
        "SELECT name FROM players WHERE kind = 'person' AND name <> '' ORDER BY id",
      )
        .map(({ name }) => name);
    });
  } finally {
    Deno.removeSync(copy);
  }
}

export const filesIn = (folder) => readdirSync(folder).sort();

/** Every file under `root` whose bytes spell `text`, in any case. */
export function filesHolding(root, text) {
  return readdirSync(root, { recursive: true }).filter((name) => {
    const path = join(root, name);
    return !/(-shm|\.lock)$/.test(name) && Deno.statSync(path).isFile &&
      new TextDecoder().decode(Deno.readFileSync(path)).toLowerCase().includes(text.toLowerCase());
  }).sort();
}

export function upload(client, bytes, fields = {}, path = "/host/restore") {
  const body = new FormData();
  body.set("file", new Blob([bytes]), "backup.db");
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return client.request(path, { method: "POST", body });
}

export async function downloaded(server) {
  return await new Response(await server.room.downloadBackup()).bytes();
}

/** Runs `use` while `method` of Deno fails for the paths that `hits` picks. */
export async function whileFailing(method, hits, use) {
  const real = Deno[method];
  Deno[method] = (...args) => {
    if (args.some((arg) => typeof arg === "string" && hits(arg))) {
      throw new Deno.errors.PermissionDenied("Access is denied (os error 5)");
    }
    return real(...args);
  };
  try {
    return await use();
  } finally {
    Deno[method] = real;
  }
}
