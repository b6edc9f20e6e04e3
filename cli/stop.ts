import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "../live/room.ts";
import type { Server } from "../routes/server/server.ts";
import type { DataFolder } from "../store/disk/folder.ts";
import { TEXTS } from "../views/texts.ts";
import type { Printer } from "./printer.ts";
import { TERMINAL_LANGUAGE } from "./words.ts";

/** Enough to finish an answer. A long poll, a stalled upload or terminal is not waited for. */
const GRACE_MS = 500;

/** Enough for the backup of a school's year. One that is cut short is made at the next start. */
const BACKUP_MS = 3000;

/** Windows sends a hang-up when the window is closed, and ends the process a few seconds later. */
const SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK", "SIGHUP"]
  : ["SIGINT", "SIGTERM"];

export function stopOnSignal(
  server: Server,
  room: () => Room,
  data: DataFolder,
  printer: Printer,
): void {
  // One Ctrl+C can arrive twice: from the terminal, and passed on by `deno task`.
  let stopping: Promise<never> | undefined;
  const stopOnce = (): void => void (stopping ??= stop(server, room(), data, printer));
  for (const signal of SIGNALS) Deno.addSignalListener(signal, stopOnce);

  // Deno dies of a hang-up even under `nohup`, so a server with no terminal must ignore it itself.
  const inTerminal = [Deno.stdin, Deno.stdout, Deno.stderr].some((stream) => stream.isTerminal());
  if (Deno.build.os !== "windows") {
    Deno.addSignalListener("SIGHUP", inTerminal ? stopOnce : () => {});
  }
}

async function stop(
  server: Server,
  room: Room,
  data: DataFolder,
  printer: Printer,
): Promise<never> {
  const drained = server.close();
  room.close();
  await Promise.race([drained, sleep(GRACE_MS)]);
  const disk = room.disk!;
  await disk.watch.check();
  await Promise.race([disk.finish().catch(room.report), sleep(BACKUP_MS)]);
  const { saved, stopped } = TEXTS[TERMINAL_LANGUAGE].data.terminal;
  printer.print(`\n${disk.watch.isLost ? stopped : saved}`);
  await Promise.race([printer.finished(), sleep(GRACE_MS)]);
  await data.close();
  // Nothing is awaited from here on, so a request still in flight never meets a closed database.
  Deno.exit(0);
}
