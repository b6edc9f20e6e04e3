// The built file, with no flags, on six PCs. ARMADA_BUILD names a file that is built already; an
// .exe gets a Wine on each PC.
import { join } from "node:path";
import { assert, assertEquals, assertFalse, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { buildSelfExtracting } from "../../tools/package/self_extracting.ts";
import { installWindows, NEEDS_NAMESPACES, until, withPcs } from "./network.ts";

const BUILD = Deno.env.get("ARMADA_BUILD");

const withLab = (test) =>
  withPcs(6, async (pcs, folder) => {
    const file = BUILD ?? join(folder, "armada");
    if (!BUILD) await buildSelfExtracting(Deno.build.target, file);
    if (file.endsWith(".exe")) await installWindows(pcs, folder);
    await test(pcs, [file]);
  });

/** Everyone gives a name where their browser now is. The teacher's console must list them all. */
async function assertOneLobby(teacher, pupils) {
  const everyone = [teacher, ...pupils];
  for (const [index, pc] of everyone.entries()) {
    assertStringIncludes(await pc.browse("/players", { name: `Player ${index}` }), 'class="lobby"');
  }
  assertEquals(pupils.map(({ location }) => location), pupils.map(() => `${teacher.origin}/`));
  const console = await teacher.browse("/host");
  for (const index of everyone.keys()) assertStringIncludes(console, `Player ${index}`);
}

describe("double-clicks on six PCs, the teacher's first,", NEEDS_NAMESPACES, () => {
  it(
    "end up in one lobby",
    withLab(async ([teacher, ...pupils], file) => {
      const window = teacher.doubleClick(file);
      assertStringIncludes(await teacher.nextPage(), "I am the teacher<");
      await window.waitFor(/armada\.local:1234/);
      assertStringIncludes(await teacher.browse("/host"), teacher.origin);

      for (const pupil of pupils) pupil.doubleClick(file);
      for (const pupil of pupils) {
        assertStringIncludes(await pupil.nextPage(), "I am the teacher: start my own");
        assertEquals(await pupil.listening(), "");
        assertFalse((await pupil.browse("/host")).includes("<input id="));
      }
      await assertOneLobby(teacher, pupils);

      const again = teacher.doubleClick(file);
      assertStringIncludes(await teacher.nextPage(), 'class="lobby"');
      assertEquals((await again.exit()).code, 0);
    }),
  );
});

describe("double-clicks on six PCs, a pupil's first,", NEEDS_NAMESPACES, () => {
  it(
    "end up in one lobby",
    withLab(async ([early, teacher, ...late], file) => {
      early.doubleClick(file);
      await early.nextPage();
      await early.browse("/host");
      await early.browse("/host/password", { password: "I am the teacher now" });

      const window = teacher.doubleClick(file);
      await teacher.nextPage();
      assertEquals(teacher.location, `${early.origin}/`);
      assertFalse((await teacher.browse("/host")).includes('type="password"'));
      await window.waitFor(/Press.{1,6}S/);
      await window.type("s");
      assertStringIncludes(await teacher.nextPage(), 'id="joining"');
      await teacher.browse("/host/name", { name: "Lab 2" });
      await window.waitFor(/armada-2\.local:1234/);

      const windows = late.map((pupil) => pupil.doubleClick(file));
      for (const [index, pupil] of late.entries()) {
        await windows[index].waitFor(
          /1\W.{0,6}http:\/\/10\.77\.0\.12:1234.*Lab.*10\.77\.0\.11:.*Press/s,
        );
        assertEquals(pupil.opened, []);
        await windows[index].type("1");
        await pupil.nextPage();
      }

      const link = `${teacher.origin}/found`;
      await until(async () => (await early.browse("/")).includes(link), () => "the teacher's link");
      assert((await early.browse("/players", { name: "Early" })).includes(link));
      await early.browse(link);
      await assertOneLobby(teacher, [early, ...late]);
    }),
  );
});
