import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LANGUAGES } from "../../views/language.ts";
import { PLAN_NAMES } from "../../views/plans/plans.ts";
import { assertAccessible, LAPTOP, withLab } from "../support/browser.ts";

describe("a lesson plan", () => {
  it(
    "prints on one side of paper",
    withLab(async (lab) => {
      for (const locale of LANGUAGES) {
        const host = await lab.visitor({ ...LAPTOP, locale });
        await host.goto(await lab.server.hostLink());
        for (const name of PLAN_NAMES) {
          await host.goto(`/host/plans/${name}`);
          // Letter is shorter than A4.
          const pdf = await host.pdf({ format: "Letter" });
          assertEquals(pdf.toString("latin1").match(/\/Type \/Page\b/g).length, 1, name);
        }
        await assertAccessible(host);
      }
    }),
  );
});
