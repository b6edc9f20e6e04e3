import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { startBattle } from "../../support/client.ts";
import { beat, school } from "../../support/school.ts";
import { withServer } from "../../support/test_server.ts";

/** Ayu has beaten Budi in 7A's lesson, which is still on. */
async function afterAMatch(server) {
  const room = await school(server);
  const [ayu, budi] = [await server.person("Ayu Lestari"), await server.person("Budi Santoso")];
  return { ...room, ayu, budi, match: await beat(ayu, budi), id: room.idOf("Ayu Lestari") };
}

const idIn = (path) => path.split("/").at(-1);

describe("a pupil who has left a class", () => {
  it(
    "is renamed in its markbook too",
    withServer(async (server) => {
      const { host, a, b, id } = await afterAMatch(server);
      await host.do(`/host/pupils/${id}/move`, { class: idIn(b) });
      await host.do(`/host/players/${id}/rename`, { name: "Ayu Wulandari" });
      const markbook = await host.page(`${a}/markbook.csv`);
      assertStringIncludes(markbook, "Ayu Wulandari");
      assertFalse(markbook.includes("Lestari"));
    }),
  );

  it(
    "comes back to the list under the name that she was given meanwhile",
    withServer(async (server) => {
      const { host, a, id } = await afterAMatch(server);
      await host.do(`/host/pupils/${id}/remove`);
      await host.do(`/host/players/${id}/rename`, { name: "Ayu Wulandari" });
      assertFalse((await host.page(a)).includes("Lestari"));
      await host.do(`/host/pupils/${id}/restore`);
      assertStringIncludes(await host.page(`${a}/markbook.csv`), "Ayu Wulandari");
    }),
  );

  it(
    "keeps nothing of her rating in a later class that is erased",
    withServer(async (server) => {
      const { host, b, id } = await afterAMatch(server);
      await host.do(`/host/pupils/${id}/move`, { class: idIn(b) });
      await host.do(`${b}/start`);
      await beat(await server.person("Ayu Lestari"), await server.person("Eka Sari"));
      assertStringIncludes(await host.page(`/players/${id}`), "<dd>1231</dd>");
      await host.do(`${b}/erase`, { confirm: "ERASE" });
      assertStringIncludes(await host.page(`/players/${id}`), "<dd>1216</dd>");
    }),
  );
});

describe("a melee of an interrupted lesson", () => {
  it(
    "stays with its class when one of its players is moved",
    withServer(async (server) => {
      const { host, a, b, idOf } = await school(server);
      for (const name of ["Ayu Lestari", "Budi Santoso", "Citra Dewi"]) {
        await (await server.person(name)).page("/");
      }
      await host.do("/host/melees", { seats: "3" });
      const path = `/matches/${server.room.matches.unfinished()[0].setup.code}`;
      await host.do(`${b}/start`);
      await host.do(`/host/pupils/${idOf("Citra Dewi")}/move`, { class: idIn(b) });
      assertEquals((await server.visitor().get(path)).status, 404);
      await host.do(`${a}/start`);
      assertEquals((await server.visitor().get(path)).status, 200);
    }),
  );
});

describe("a deleted lesson", () => {
  async function deleteLesson(server, host, next) {
    const { id } = server.room.settings.current.lesson;
    await host.do("/host/new-class");
    await host.do(`${next}/start`);
    await host.do(`/host/lessons/${id}/delete`, { confirm: "ERASE" });
  }

  it(
    "has no match that can count again",
    withServer(async (server) => {
      const { host, a, match, id } = await afterAMatch(server);
      assertStringIncludes(await host.page("/host/results"), match);
      await deleteLesson(server, host, a);
      assertFalse((await host.page("/host/results")).includes(match));
      assertEquals((await host.post(`/host${match}/restore`)).status, 404);
      assertStringIncludes(await host.page(`/players/${id}`), "<dd>1200</dd>");
    }),
  );

  for (const next of ["a", "b"]) {
    it(
      `leaves no match waiting, while 7${next.toUpperCase()} is on`,
      withServer(async (server) => {
        const room = await afterAMatch(server);
        const { match } = await startBattle(room.ayu, room.budi);
        await deleteLesson(server, room.host, room[next]);
        await room.host.do(`${room.a}/start`);
        const ayu = await server.person("Ayu Lestari");
        assert(/<h1>No result<\/h1>/.test(await ayu.page(match)));
      }),
    );
  }
});
