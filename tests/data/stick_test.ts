import { assertEquals, assertFalse, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { join } from "node:path";
import { isNetworkShare, parsePlace } from "../../store/disk/places.ts";
import { alertIn } from "../support/client.ts";
import {
  downloaded,
  filesHolding,
  filesIn,
  namesInFile,
  onDisk,
  upload,
} from "../support/on_disk.ts";
import { school } from "../support/school.ts";

const withProgram = {
  prepare: ({ root }) => Deno.writeTextFile(join(root, "armada.exe"), "the program"),
  places: ({ root }) => ({ program: join(root, "armada.exe") }),
};

describe("whether this PC is wiped at restart", () => {
  it(
    "is asked when the first class is saved, until it is answered",
    onDisk(async (server) => {
      const host = await server.host();
      const isAsked = async (path) => (await host.page(path)).includes("wiped when it restarts");
      assertFalse(await isAsked("/host"));
      const page = await host.do("/host/classes", { name: "7A", list: "Ayu" });
      assertEquals([await isAsked(page), await isAsked("/host")], [true, true]);
      assertMatch(await host.page("/host/data?wiped"), /<details[^>]* open>.*\/host\/data\/move/s);

      const before = await downloaded(server);
      await host.do("/host/data/answer", { answer: "pc-keeps-files" });
      await server.stopAndStart();
      await upload(host, before, { confirm: "RESTORE" });
      assertEquals([await isAsked(page), await isAsked("/host")], [false, false]);
    }),
  );
});

describe("a move", () => {
  it(
    "puts the program, the data and the backups there, and play goes on there",
    onDisk(async (server, { root, file, stick }) => {
      const { host, a } = await school(server);
      const ayu = await server.person("Ayu Lestari");
      await server.room.disk.backUp();
      await Promise.all([1, 2].map(() => host.do("/host/data/move", { to: ` "${stick}" ` })));
      await ayu.do("/matches", { opponent: "cadet" });
      await host.do("/host/classes", { name: "8C", list: "Gita" });
      await server.room.disk.watch.check();
      server.time.advance(10_000);

      const there = join(stick, "Armada data");
      assertEquals([filesIn(stick), filesIn(join(there, "backups")).length], [[
        "Armada data",
        "armada.exe",
      ], 1]);
      assertEquals([namesInFile(join(there, "armada.db")).length, namesInFile(file).length], [
        7,
        6,
      ]);
      const page = await host.page("/host");
      assertStringIncludes(page, `The data is now in ${stick}`);
      assertFalse(page.includes("wiped when it restarts"));

      await host.do(`${a}/erase`, { confirm: "erase" });
      assertEquals(filesHolding(root, "Lestari"), []);
    }, withProgram),
  );

  it(
    "is pointed out if Armada is later started with the old copy",
    onDisk(async (server, { folder, stick }) => {
      const { host } = await school(server);
      await host.do("/host/data/move", { to: stick });
      await server.stopAndStart(undefined, folder);
      assertMatch(await host.page("/host"), /role="alert".*This is an old copy.*stick/s);
      await host.do("/host/data/answer", { answer: "stay-off-stick" });
      assertFalse((await host.page("/host")).includes("This is an old copy"));
    }),
  );

  it(
    "is refused, and changes nothing, for a place that will not do",
    onDisk(async (server, { root, folder, stick }) => {
      const host = await server.host();
      await Deno.mkdir(join(stick, "Armada data"));
      await Deno.writeTextFile(join(stick, "Armada data", "armada.db"), "the stick's own");
      const PLACES = [
        [stick, /has its own/],
        [join(stick, "Armada data"), /has its own/],
        ["\\\\server\\teachers", /on the network/],
        [join(root, "nowhere"), /no drive or folder/],
        [join(root, "armada.exe"), /no drive or folder/],
        ["stick", /no drive or folder/],
        ["", /no drive or folder/],
        ["/a\0b", /no drive or folder/],
      ];
      for (const [to, words] of PLACES) {
        const { status, text } = await host.post("/host/data/move", { to });
        assertMatch(`${status} ${alertIn(text)}`, new RegExp(`^422 .*${words.source}`));
      }
      assertEquals(
        (await (await server.person("Sari")).post("/host/data/move", { to: root })).status,
        403,
      );
      assertEquals([server.data.path, filesIn(stick)], [folder, ["Armada data"]]);
      assertEquals(
        Deno.readTextFileSync(join(stick, "Armada data", "armada.db")),
        "the stick's own",
      );
    }, withProgram),
  );

  it(
    "is offered to the host alone if Armada runs from a stick with the PC's data",
    onDisk(async (server) => {
      const [host, sari] = [await server.host(), await server.person("Sari")];
      assertMatch(await host.page("/host"), /runs from a USB stick.*name="to" value="E:\/games"/s);
      assertFalse((await sari.get("/host")).text.includes("USB stick"));
      await host.do("/host/data/answer", { answer: "stay-off-stick" });
      assertFalse((await host.page("/host")).includes("USB stick"));
    }, { places: () => ({ program: "E:/games/armada.exe", isOnStick: true }) }),
  );
});

describe("a place", () => {
  it("is read as people type it", () => {
    assertEquals(["e", "E:", ' "E:\\" ', "/media/stick/Armada data"].map(parsePlace), [
      "e:\\",
      "E:\\",
      "E:\\",
      "/media/stick",
    ]);
  });

  it("is a network share by its form or its drive", () => {
    const paths = [
      "\\\\server\\share",
      "\\\\?\\UNC\\server\\share",
      "z:\\Armada",
      "\\\\?\\C:\\Armada",
      "C:\\Armada",
    ];
    assertEquals(paths.map((path) => isNetworkShare(path, { networkDrives: ["Z"] })), [
      true,
      true,
      true,
      false,
      false,
    ]);
  });
});
