import { assertEquals } from "@std/assert";

/** A program for tests with no browser: it fires at the first open cell. */
export function firstOpenCell({ board }) {
  const cell = board.join("").indexOf(".");
  return `(${Math.floor(cell / 10)}, ${cell % 10})`;
}

/** Posts as the editor's page does, and gives the step that comes back. */
export async function postStep(client, path, body = "") {
  const headers = { "hx-request": "true" };
  const { status, text, json } = await client.request(path, { method: "POST", body, headers });
  assertEquals(status, 200, `POST ${path} answered ${status}: ${text}`);
  return json;
}

export function answer(client, step, program = firstOpenCell) {
  return postStep(client, step.next, (step.questions ?? []).map(program).join("\n"));
}

/** Answers for as long as there are questions. */
export async function answerAll(client, step, program) {
  while (step.questions) step = await answer(client, step, program);
  return step;
}

export async function openEditor(page, language) {
  await page.goto(`/bots/editor?language=${language}`);
  await page.locator(".CodeMirror").waitFor();
}

/** Presses a button that runs the program. Starting Python takes far longer than anything else. */
export async function startRun(page, button) {
  await page.click(button);
  await page.locator("#loading").waitFor({ state: "hidden", timeout: 120_000 });
}

export function setProgram(page, source) {
  return page.locator(".CodeMirror").evaluate((box, text) => box.CodeMirror.setValue(text), source);
}

export function programIn(page) {
  return page.locator(".CodeMirror").evaluate((box) => box.CodeMirror.getValue());
}
