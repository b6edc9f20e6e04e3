import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { assertAccessible, overflowOf, PHONE, withLab } from "../support/browser.ts";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

describe("the preview of a class list", () => {
  it(
    "lets the host mend the guess, and merge next month's list",
    withLab(async (lab) => {
      const host = await lab.visitor();
      await host.goto(await lab.server.hostLink());
      await host.goto("/host/classes");
      await host.getByLabel("Name of the class").fill("8C");
      await host.locator("textarea").fill(
        "Kelas 8C\nNo;Nama;Kartu;L/P\n1;Ayu Lestari;501;P\n2;Budi Santoso;502;L\n3;Citra Dewi;503;P\n" +
          "4;Dani Putra;504;L\n5;Eka Sari;505;P\n6;Pak Joko;506;L\n;Rata-rata",
      );
      await press(host, "Check the list");
      await host.getByLabel("The numbers are in").selectOption("Kartu");
      await host.locator("td.used", { hasText: "501" }).waitFor();
      await host.getByRole("checkbox", { name: "Pak Joko" }).uncheck();
      await host.getByRole("heading", { name: "8C: 5 pupils" }).waitFor();
      await press(host, "Save the class");

      await host.locator(".pupils").waitFor();
      await host.locator("textarea").fill(
        "No;NIS;Nama\n1;507;Adi Baru\n2;501;Ayu Lestari Putri\n3;509;Budi Santoso\n4;503;Citra Dewi\n5;505;Eka Sari",
      );
      await press(host, "Check the list");
      await host.getByRole("checkbox", { name: "Dani Putra" }).check();
      await host.getByText("To decide: 1").waitFor();
      await assertAccessible(host);
      await host.getByLabel("Who is Budi Santoso?").selectOption("Budi Santoso (502)");
      await host.getByText("Was number 502").waitFor();
      await host.setViewportSize(PHONE.viewport);
      assertEquals((await overflowOf(host)).sideways, 0);
      await press(host, "Save the class");
      await host.locator(".pupils").waitFor();
      assertEquals(await host.locator(".pupils summary").allTextContents(), [
        "Adi Baru 507",
        "Ayu Lestari Putri 501",
        "Budi Santoso 509",
        "Citra Dewi 503",
        "Eka Sari 505",
      ]);
    }),
  );
});
