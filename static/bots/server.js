// Posts to the server. Every post of the editor's may be sent twice, so a lost one is sent again.
import { Fault, sleep } from "./page.js";

const RETRY_MS = 1000;

/** Without it, the server would take this page for one that has no scripts. */
const HEADERS = { "HX-Request": "true" };

export class Refused extends Fault {
  /** @param {number} status @param {string} html */
  constructor(status, html) {
    super(new DOMParser().parseFromString(html, "text/html").body.textContent ?? "");
    this.status = status;
  }
}

/**
 * Gives the answer's text, or nothing if it is worth trying again.
 * @param {string} path @param {BodyInit} body @param {RequestInit} [options]
 */
export async function postOnce(path, body, options) {
  const reply = await fetch(path, { method: "POST", headers: HEADERS, body, ...options })
    .then(async (response) => ({
      status: response.status,
      // Said by a server that is busy, and in a frozen room.
      later: response.headers.has("retry-after"),
      text: await response.text(),
    }))
    .catch(() => undefined);
  if (!reply || reply.later || reply.status > 500) return undefined;
  if (reply.status !== 200) throw new Refused(reply.status, reply.text);
  return reply.text;
}

/**
 * Keeps trying until it is answered, refused or aborted.
 * @param {string} path @param {BodyInit} body @param {AbortSignal} signal
 * @returns {Promise<Step | undefined>}
 */
export async function nextStep(path, body, signal) {
  while (!signal.aborted) {
    const text = await postOnce(path, body, { signal });
    if (text !== undefined) return JSON.parse(text);
    await sleep(RETRY_MS);
  }
}
