import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { alertIn } from "../support/client.ts";
import { school } from "../support/school.ts";
import { withServer } from "../support/test_server.ts";

const signIn = (server, name) => server.visitor().post("/players", { name });

describe("a name", () => {
  const ALIKE = [
    ["Sara", "S\u0430ra"],
    ["Sara", "S\u0410RA"],
    ["Bob", "\u0412OB"],
    ["Ali", "AIi"],
    ["Tom", "T\u03bfm"],
    ["Zoë", "Zo\u0451"],
    ["Сара", "Capa"],
  ];
  for (const [held, typed] of ALIKE) {
    it(
      `such as ${encodeURI(typed)} is refused beside ${held}, until that one is free`,
      withServer(async (server) => {
        const [holder, other] = [await server.person(held), await server.person("Other")];
        for (const _time of ["now", "after a restart"]) {
          const { status, text } = await signIn(server, typed);
          assertEquals(status, 409);
          assertStringIncludes(alertIn(text) ?? text, `looks too much like “${held}”`);
          assertEquals((await other.post("/account/name", { name: typed })).status, 409);
          assertEquals((await server.visitor().api("/players", { name: typed })).status, 409);
          server.restart();
        }
        await holder.do("/account/name", { name: typed });
        await holder.do("/account/sign-out");
        await server.person(held);
      }),
    );
  }

  it(
    "in any script is welcome beside the others",
    withServer(async (server) => {
      const REAL =
        "Sara Сара Σάρα سارة שרה सारा ซาร่า 사라 サラ 莎拉 Ema Erna Ian Lan José Jose Hòa Hoa Oleg Олег";
      for (const name of REAL.split(" ")) await server.person(name);
    }),
  );

  it(
    "cannot pass for the computer, a pupil who has not come, or one that the host took away",
    withServer(async (server) => {
      const { host, a, idOf } = await school(server);
      await host.do(`${a}/guests`, { guests: "on" });
      await server.person("Rude");
      await host.do(`/host/players/${idOf("Rude")}/rename`, { name: "Polite" });
      for (const name of ["\u0410dmiral", "Citr\u0430 Dewi", "Rud\u0435"]) {
        assertEquals((await signIn(server, name)).status, 409, name);
      }
    }),
  );
});
