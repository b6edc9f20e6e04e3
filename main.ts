import { chooseDataFolder, openData } from "./cli/data_folder.ts";
import { type Flags, parseFlags, USAGE } from "./cli/flags.ts";
import { onTypedLine } from "./cli/keyboard.ts";
import { listen } from "./cli/listen.ts";
import { type Reach, reachOf, systemInterfaces } from "./cli/network.ts";
import { reporter } from "./cli/report.ts";
import { StartError } from "./cli/start_error.ts";
import config from "./deno.json" with { type: "json" };
import { HOST_LINK_MINUTES } from "./live/host_key.ts";
import { openRoom } from "./live/room.ts";
import { secureRandom } from "./live/secrets.ts";
import { systemTime } from "./live/time.ts";
import { createApp } from "./routes/app.ts";
import { LEVEL_TITLES } from "./views/format.ts";

function serve(flags: Flags): void {
  const report = reporter(console.error, systemTime.monotonic);
  const folder = chooseDataFolder(flags.data, Deno.build.os, (name) => Deno.env.get(name));
  const data = openData(folder, report);
  const room = openRoom({
    database: data.database,
    time: systemTime,
    random: secureRandom(),
    report,
    aiDelayMs: flags.aiDelayMs,
    rateLimited: flags.rateLimited,
    reservedNames: LEVEL_TITLES,
  });
  const app = createApp({ room, joinAddress: () => reach().join });
  const server = listen(flags, app.fetch);
  const reach = (): Reach => reachOf({ ...server.addr, chosen: undefined }, systemInterfaces());
  console.log(`On this machine: ${reach().local}\nData: ${folder}`);
  onTypedLine((line) => {
    if (line.trim().toLowerCase() !== "h") return;
    console.log(
      `${reach().join ?? reach().local}${room.hostKey.issueLink()}\n` +
        `It works once, within ${HOST_LINK_MINUTES} minutes. ` +
        "Whoever opens it becomes the host and shuts out the last one.",
    );
  });

  const stop = async (): Promise<void> => {
    room.close();
    await data.close();
    Deno.exit(0);
  };
  Deno.addSignalListener("SIGINT", stop);
  Deno.addSignalListener("SIGTERM", stop);
}

try {
  const flags = parseFlags(Deno.args);
  if (flags.help) console.log(USAGE);
  else if (flags.version) console.log(`Armada ${config.version}`);
  else serve(flags);
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  Deno.exit(1);
}
