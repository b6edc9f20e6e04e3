import { Lan } from "../live/lan.ts";
import { secureRandom } from "../live/people/secrets.ts";
import { Starter } from "../live/people/starter.ts";
import { openRoom, type Room } from "../live/room.ts";
import { systemTime as time } from "../live/runtime/time.ts";
import { createApp } from "../routes/app.ts";
import type { DataFolder } from "../store/disk/folder.ts";
import { LEVEL_TITLES } from "../views/format.ts";
import { sentenceFor } from "../views/host/data.ts";
import { giveUpRunningPrograms, openBrowser } from "./browser.ts";
import { openData } from "./data_folder.ts";
import type { Flags } from "./flags.ts";
import { Guide } from "./guide.ts";
import { onTypedLine } from "./keyboard.ts";
import { startBeacon } from "./lan/beacon.ts";
import { listen } from "./listen.ts";
import { systemInterfaces } from "./network.ts";
import { Printer } from "./printer.ts";
import { reporter } from "./report.ts";
import { noteAddress } from "./running_here.ts";
import { currentScreen } from "./screen.ts";
import { stopOnSignal } from "./stop.ts";
import { TERMINAL_LANGUAGE, words } from "./words.ts";

/** Where a double-click leads: a host to the console, and one who found nobody to the welcome. */
export type Opening = "console" | "welcome";

const printer = new Printer(Deno.stdout);
const report = reporter(new Printer(Deno.stderr).print, time.monotonic);

export async function serve(flags: Flags, opening?: Opening): Promise<void> {
  const data = await openData(flags.data, report);
  try {
    await serveFrom(data, flags, opening);
  } catch (error) {
    // The error may stay on screen for long, and must not keep the folder locked meanwhile.
    await data.close();
    throw error;
  }
}

async function serveFrom(
  data: DataFolder,
  flags: Flags,
  opening: Opening | undefined,
): Promise<void> {
  const openOnData = (): Room =>
    openRoom({
      database: data.database,
      disk: {
        folder: data,
        warn: (rescue) => report(sentenceFor(rescue, TERMINAL_LANGUAGE)),
        reopen(): void {
          room.close();
          room = openOnData();
          app = appFor(room);
        },
      },
      time,
      random: secureRandom(),
      report,
      aiDelayMs: flags.aiDelayMs,
      rateLimited: flags.rateLimited,
      reservedNames: LEVEL_TITLES,
    });
  const [lan, starter] = [new Lan(), new Starter()];
  const appFor = (room: Room): ReturnType<typeof createApp> =>
    createApp({ room, lan, starter, joinAddress: () => guide.joinAddress });
  // A restore replaces both.
  let room = openOnData();
  let app = appFor(room);
  const server = await listen(flags, (request, bindings) => {
    guide.noteRequest(bindings.incoming.socket);
    return app.fetch(request, bindings);
  }, report).catch((error) => {
    room.close();
    throw error;
  });

  // Nothing is awaited from here to the giving up, so no request is answered before it.
  const binding = { hostname: flags.host, port: server.port, chosen: flags.address };
  // Measured once, because a terminal that is held up may not answer questions either.
  const screen = currentScreen();
  const guide: Guide = new Guide({
    binding,
    get dataFolder(): string {
      return data.path;
    },
    invite() {
      starter.forget();
      return room.hostKey.invite();
    },
    lan,
    time,
    interfaces: systemInterfaces,
    screen: () => screen,
    print: printer.print,
  });
  const address = guide.localAddress;
  const opened = opening && openBrowser(`${address}${starter.invite(time)}?to=${opening}`);
  giveUpRunningPrograms();

  if (flags.data === undefined) noteAddress(data.path, address);
  stopOnSignal(server, () => room, data, printer);
  const roomName = (): string => room.settings.current.roomName;
  await startBeacon({ binding, lan, time, roomName, searches: opening === "welcome" });
  guide.start();
  if (opened === false) printer.print(words.openYourself({ address }));
  onTypedLine((line) => guide.answer(line));
}
