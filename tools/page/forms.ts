// Sets a scene in a browser without clicking through it.
import type { Browser, Page } from "playwright-core";

/** Posts a form from inside the page, and gives the path that it leads to. */
export function post(
  page: Page,
  path: string,
  fields: Record<string, string> = {},
): Promise<string> {
  return page.evaluate(async ({ path, fields }) => {
    const response = await fetch(path, { method: "POST", body: new URLSearchParams(fields) });
    if (!response.ok) throw new Error(`${path} answered ${response.status}`);
    return new URL(response.url).pathname;
  }, { path, fields });
}

export async function signIn(browser: Browser, baseURL: string, name: string): Promise<Page> {
  const page = await browser.newPage({ baseURL, viewport: { width: 1366, height: 768 } });
  await page.goto("/");
  await post(page, "/players", { name });
  return page;
}
