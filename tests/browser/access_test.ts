import { assert, assertEquals, assertFalse } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  assertAccessible,
  clientOf,
  LAPTOP,
  overflowOf,
  PHONE,
  withLab,
} from "../support/browser.ts";
import { QUICK_FLEET } from "../support/client.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

async function type(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

describe("getting in, in a browser", () => {
  it(
    "a teacher leaves a wall on one PC, and pupils copy each lesson's code from it",
    withLab(async (lab) => {
      const teachersPhone = await lab.visitor(PHONE);
      await teachersPhone.goto(await lab.server.hostLink());
      assertEquals((await overflowOf(teachersPhone)).sideways, 0);
      await type(teachersPhone, "Choose a password", "seven seas");
      await teachersPhone.getByRole("heading", { name: "The password is saved" }).waitFor();
      const teacher = await clientOf(lab, teachersPhone);
      const a = await teacher.do("/host/classes", { name: "7A", list: "Ayu\nBudi" });
      const b = await teacher.do("/host/classes", { name: "7B", list: "Eka\nFajar" });
      await teacher.do(`${a}/start`);

      const pc = await lab.visitor();
      await pc.goto("/");
      await pc.getByRole("link", { name: "I am the teacher" }).click();
      await assertAccessible(pc);
      await type(pc, "Password", "seven seas");
      const [wall] = await Promise.all([
        pc.context().waitForEvent("page"),
        pc.getByRole("link", { name: "Open the projector page" }).click(),
      ]);
      const code = await wall.locator(".lesson-code strong").innerText();
      await press(pc, "Sign out");
      await pc.getByLabel("Lesson code").waitFor();

      const phone = await lab.visitor({ ...PHONE, javaScriptEnabled: false });
      await phone.goto("/");
      await type(phone, "Lesson code", "wrong");
      await phone.getByText("That is not the code of this lesson").waitFor();
      await type(phone, "Lesson code", code.toLowerCase());
      await press(phone, "Ayu");
      await wall.getByText("Ayu").waitFor();
      assertEquals(await overflowOf(wall), { sideways: 0, down: 0 });

      await teacher.do(`${b}/start`);
      const next = await wall.locator(".lesson-code strong", { hasNotText: code }).innerText();
      await type(pc, "Lesson code", next);
      await pc.getByRole("button", { name: "Eka" }).waitFor();

      await teacher.do("/host/password", { password: "eight bells" });
      await wall.locator(".lesson-code").waitFor({ state: "detached" });
    }),
  );

  it(
    "two at one screen is not played without JavaScript, and says why",
    withLab(async (lab) => {
      const page = await lab.player("Sari", { ...LAPTOP, javaScriptEnabled: false });
      const sari = await clientOf(lab, page);
      const match = await sari.do("/matches", { opponent: "device", rules: "quick" });
      await sari.do(`${match}/fleet`, { fleet: QUICK_FLEET });
      await page.goto(match);
      assert(await page.locator(".needs-scripts .lead").isVisible());
      assertFalse(await page.locator(".board").first().isVisible());
      await press(page, "End this match");
      await page.locator("#stage").waitFor();
    }),
  );
});

describe("a guest in a browser", () => {
  it(
    "keeps a name with a PIN, and takes it to a wiped PC",
    withLab(async (lab) => {
      const old = await lab.player("Sari", PHONE);
      await old.goto("/account");
      await assertAccessible(old);
      await type(old, "A PIN or password", "2468");
      await old.getByText("Your name is kept").waitFor();

      const wiped = await lab.visitor();
      await wiped.goto("/");
      await wiped.locator("#name").fill("sari");
      await press(wiped, "Start");
      await type(wiped, "Your PIN or password", "1357");
      await wiped.getByText("That is not the PIN").waitFor();
      await assertAccessible(wiped);
      await type(wiped, "Your PIN or password", "2468");
      await wiped.locator("#me", { hasText: "Sari" }).waitFor();
      await old.locator(".welcome").waitFor();
    }),
  );
});
