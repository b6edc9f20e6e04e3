import { assert, assertEquals } from "@std/assert";
import { lessonCodeIn } from "../client.ts";

/**
 * Something that is changed again and again. After a kill it must read as the last change that was
 * acknowledged left it, or as the one that was on its way.
 */
function series(name, change, read, expected = (count) => count) {
  let count = 0;
  return {
    name,
    async step() {
      await change(count + 1);
      count++;
    },
    async check() {
      const found = await read();
      if (found !== expected(count) && found === expected(count + 1)) count++;
      assertEquals(found, expected(count), `${name}, after ${count} changes`);
    },
  };
}

const numberIn = (text, pattern) => Number(pattern.exec(text)?.[1] ?? 0);

/** A class's lesson, with each kind of thing in it that is stored. */
export async function lessonIn({ visitor, host, wall }) {
  const path = await host.do("/host/classes", {
    name: "7A",
    list: "Ayu\nBudi\nCitra\nDani\nEka\nFajar",
  });
  await host.do(`${path}/guests`, { guests: "on" });
  await host.do(`${path}/start`);
  wall.code = lessonCodeIn(await host.page("/host"));
  const [ayu, budi, dani] = [
    await visitor().asPerson("Ayu"),
    await visitor().asPerson("Budi"),
    await visitor().asPerson("Dani"),
  ];
  const crew = visitor();
  await crew.do("/players/crew", { name: "Eka", name2: "Fajar" });
  const citra = numberIn(await host.page(`${path}/markbook`), /players\/(\d+)"><bdi>Citra/);
  const talk = await crew.do("/matches", { opponent: "human", clock: "0", private: "on" });
  await dani.do(`${talk}/join`);
  const resigned = await dani.do("/matches", { opponent: "cadet" });
  await dani.do(`${resigned}/resign`);
  const shared = await dani.do("/matches", { opponent: "device", rules: "quick" });
  const fleetOf = (count) =>
    ["A1-D1 A3-C3 A5-B5 A7-B7", "B1-E1 B3-D3 B5-C5 B7-C7", "C1-F1 C3-E3 C5-D5 C7-D7"][count % 3];
  await dani.do(`${shared}/fleet`, { fleet: fleetOf(0) });

  return [
    series(
      "a pupil's name",
      (count) =>
        host.do(`/host/pupils/${citra}/edit`, { name: `Citra v${count}`, number: "", place: "3" }),
      async () => numberIn(await host.page(`${path}/markbook.csv`), /Citra v(\d+)/),
    ),
    series(
      "a crew's chat",
      (count) => crew.do(`${talk}/chat`, { text: `line ${count}` }),
      async () => numberIn(await dani.page(talk), /.*line (\d+)/s),
    ),
    series(
      "a fleet at one screen",
      (count) => dani.do(`${shared}/fleet`, { fleet: fleetOf(count) }),
      async () => /data-fleet="(.*?)"/.exec(await dani.page(shared))[1],
      fleetOf,
    ),
    series(
      "a void result",
      (count) => host.do(`/host${resigned}/${count % 2 ? "void" : "restore"}`),
      async () => (await host.page(`/players/${citra + 1}`)).includes(resigned),
      (count) => count % 2 === 0,
    ),
    program(ayu),
    practice(budi),
    matchDay(host, [ayu, budi]),
  ];
}

function program(pupil) {
  return series(
    "a bot's program",
    async (count) => {
      const fields = {
        language: "python",
        source: `# v${count}`,
        revision: String(count - 1),
        tab: "t",
      };
      assert((await pupil.post("/bots/editor", fields)).status < 400);
    },
    async () => numberIn(await pupil.page("/bots/editor?language=python"), /# v(\d+)/),
  );
}

function practice(pupil) {
  const pathOf = (count) => `/practice/S${count}/1`;
  const openCell = async (count) =>
    /data-mark="unknown"[^>]* value="(\w+)"/.exec(await pupil.page(pathOf(count)))?.[1];
  let count = 0;
  return {
    name: "practice",
    async step() {
      const next = count + 1;
      const cell = await openCell(next);
      if (cell) await pupil.do(pathOf(next), { cell });
      count = next;
    },
    check: async () => assertEquals(await openCell(count), undefined, "An answer was lost"),
  };
}

/** Tournament after tournament, each with a play-off that is then called off. */
function matchDay(host, pupils) {
  const STAGES = ["ended", "running", "ended", "playoff"];
  const CHANGES = [
    () => host.do("/host/playoff/cancel"),
    () => host.do("/host/tournament", { minutes: "30", clock: "600" }),
    async () => {
      for (const pupil of pupils) await pupil.do("/tournament/join");
      await host.do("/host/tournament/end");
    },
    async () => {
      for (const pupil of pupils) await pupil.page("/help");
      await host.do("/host/playoff", { size: "2" });
    },
  ];
  async function stage() {
    const page = await host.page("/host");
    return page.includes('id="call-off"')
      ? "playoff"
      : page.includes('id="move-bell"')
      ? "running"
      : "ended";
  }
  return series("match day", (count) => CHANGES[count % 4](), stage, (count) => STAGES[count % 4]);
}
