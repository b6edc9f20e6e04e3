import { chooseDataFolder, makeRefuge, openData } from "./cli/data_folder.ts";
import { type Flags, parseFlags, USAGE } from "./cli/flags.ts";
import { giveUp } from "./cli/give_up.ts";
import { Guide } from "./cli/guide.ts";
import { onTypedLine } from "./cli/keyboard.ts";
import { listen } from "./cli/listen.ts";
import { systemInterfaces } from "./cli/network.ts";
import { Printer } from "./cli/printer.ts";
import { reporter } from "./cli/report.ts";
import { currentScreen } from "./cli/screen.ts";
import { stopOnSignal } from "./cli/stop.ts";
import config from "./deno.json" with { type: "json" };
import { openRoom } from "./live/room.ts";
import { secureRandom } from "./live/people/secrets.ts";
import { systemTime } from "./live/runtime/time.ts";
import { createApp } from "./routes/app.ts";
import type { DataFolder } from "./store/folder.ts";
import { Safekeeping } from "./store/safekeeping.ts";
import { LEVEL_TITLES } from "./views/format.ts";
import { TEXTS } from "./views/texts.ts";

const environment = (name: string): string | undefined => Deno.env.get(name);
const printer = new Printer(Deno.stdout);
const report = reporter(new Printer(Deno.stderr).print, systemTime.monotonic);

async function serve(flags: Flags, dataFolder: string, data: DataFolder): Promise<void> {
  const room = openRoom({
    database: data.database,
    disk: {
      backups: data.backups,
      safekeeping: new Safekeeping(data, () => makeRefuge(environment)),
      warn: ({ outcome, folder }) => report(TEXTS.en.host.mishaps[outcome]({ folder })),
    },
    time: systemTime,
    random: secureRandom(),
    report,
    aiDelayMs: flags.aiDelayMs,
    rateLimited: flags.rateLimited,
    reservedNames: LEVEL_TITLES,
  });
  const app = createApp({ room, joinAddress: () => guide.joinAddress });
  const server = await listen(flags, (request, bindings) => {
    guide.noteRequest(bindings.incoming.socket);
    return app.fetch(request, bindings);
  }, report);
  // Measured once, because a terminal that is held up may not answer questions either.
  const screen = currentScreen();
  const guide: Guide = new Guide({
    binding: { hostname: flags.host, port: server.port, chosen: flags.address },
    dataFolder,
    hostKey: room.hostKey,
    time: systemTime,
    interfaces: systemInterfaces,
    screen: () => screen,
    print: printer.print,
  });
  stopOnSignal(server, room, data, printer);
  onTypedLine((line) => guide.answer(line));
  guide.start();
}

let data: DataFolder | undefined;
try {
  const flags = parseFlags(Deno.args);
  if (flags.help) console.log(USAGE);
  else if (flags.version) console.log(`Armada ${config.version}`);
  else {
    const folder = chooseDataFolder(flags.data, Deno.build.os, environment);
    data = openData(folder, report);
    await serve(flags, folder, data);
  }
} catch (error) {
  // The error may stay on screen for long, and must not keep the folder locked meanwhile.
  await data?.close();
  giveUp(error);
}
