import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { withServer } from "../support/test_server.ts";

const GAMES = ["/arcade/puzzle", "/arcade/river", "/arcade/supplies"];
const PAGES = ["/arcade", ...GAMES];

describe("the arcade", () => {
  it(
    "asks a stranger for a name, and takes no move from one",
    withServer(async (server) => {
      const stranger = server.visitor();
      for (const path of PAGES) assertStringIncludes(await stranger.page(path), `value="${path}"`);
      for (const path of GAMES) {
        assertEquals((await stranger.post(path, { do: "new" })).status, 403);
      }
    }),
  );

  it(
    "refuses a move that it does not know",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      for (const path of GAMES) {
        for (const fields of [{}, { do: "fly" }, { do: "constructor" }]) {
          assertEquals((await sari.htmx(path, fields)).status, 422);
        }
      }
    }),
  );

  it(
    "speaks Indonesian on every page",
    withServer(async (server) => {
      const sari = await server.person("Sari");
      sari.headers["accept-language"] = "id";
      for (const path of PAGES) assertStringIncludes(await sari.page(path), "Belum ada rekor");
    }),
  );

  it(
    "tells a player on any page that their match is ready",
    withServer(async (server) => {
      const [sari, budi] = [await server.person("Sari"), await server.person("Budi")];
      const match = await sari.do("/matches", { opponent: "human" });
      const lines = await Promise.all(PAGES.map((path) => server.socket(sari, `${path}/socket`)));
      await budi.do(`${match}/join`);
      server.time.advance(200);
      for (const line of lines) await line.until("Your match against Budi is ready!");
    }),
  );
});
