import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "../live/room.ts";
import type { Server } from "../routes/server/server.ts";
import type { DataFolder } from "../store/folder.ts";
import type { Printer } from "./printer.ts";

/** Enough to finish an answer. A long poll, a stalled upload or terminal is not waited for. */
const GRACE_MS = 500;

/** Enough for the backup of a school's year. */
const BACKUP_MS = 3000;

const SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM"];

export function stopOnSignal(server: Server, room: Room, data: DataFolder, printer: Printer): void {
  // One Ctrl+C can arrive twice: from the terminal, and passed on by `deno task`.
  let stopping: Promise<never> | undefined;
  const stopOnce = (): void => void (stopping ??= stop(server, room, data, printer));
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
  await room.upkeep.check();
  await Promise.race([room.upkeep.backUp(), sleep(BACKUP_MS)]);
  const saved = room.upkeep.mishap?.outcome !== "unsaved";
  printer.print(
    saved ? "\nArmada has stopped, and every match is saved." : "\nArmada has stopped.",
  );
  await Promise.race([printer.finished(), sleep(GRACE_MS)]);
  await data.close();
  // Nothing is awaited from here on, so a request still in flight never meets a closed database.
  Deno.exit(0);
}
