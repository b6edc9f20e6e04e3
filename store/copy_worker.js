// Runs on a thread of its own, with a connection of its own, which holds up no writer.
import { backup, DatabaseSync } from "node:sqlite";

/** @param {MessageEvent<{ from: string, to: string }>} event */
async function copy({ data: { from, to } }) {
  /** @type {DatabaseSync | undefined} */
  let source;
  let failure = null;
  try {
    source = new DatabaseSync(from, { readOnly: true });
    // In one step, or each shot that is fired meanwhile would make it begin again.
    await backup(source, to, { rate: 2 ** 31 - 1 });
  } catch (error) {
    failure = String(error);
  }
  source?.close();
  Reflect.get(self, "postMessage")(failure);
}

Object.assign(self, { onmessage: copy });
