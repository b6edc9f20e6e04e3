import { setTimeout as sleep } from "node:timers/promises";
import type { Room } from "../live/room.ts";
import type { DataFolder } from "../store/folder.ts";
import type { Server } from "./listen.ts";

/** Enough to finish an answer. A bot's long poll or a stalled upload is not waited for. */
const GRACE_MS = 500;

/** Not SIGHUP: listening for it would undo `nohup`, and dying of it loses nothing. */
const SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT", "SIGBREAK"]
  : ["SIGINT", "SIGTERM"];

export function stopOnSignal(server: Server, room: Room, data: DataFolder): void {
  // One Ctrl+C can arrive twice: from the terminal, and passed on by `deno task`.
  let stopping: Promise<never> | undefined;
  for (const signal of SIGNALS) {
    Deno.addSignalListener(signal, () => stopping ??= stop(server, room, data));
  }
}

async function stop(server: Server, room: Room, data: DataFolder): Promise<never> {
  const drained = server.shutdown();
  room.close();
  await Promise.race([drained, sleep(GRACE_MS)]);
  await data.close();
  // Nothing is awaited from here on, so a request still in flight never meets a closed database.
  console.log("\nArmada has stopped, and every match is saved.");
  Deno.exit(0);
}
