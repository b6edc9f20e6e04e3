// Runs on a thread of its own, with a connection of its own, which holds up no writer.
import { DatabaseSync } from "node:sqlite";

/** @param {MessageEvent<{ from: string, to: string }>} event */
function copy({ data: { from, to } }) {
  /** @type {DatabaseSync | undefined} */
  let source;
  let failure = null;
  try {
    source = new DatabaseSync(from, { readOnly: true });
    source.prepare("VACUUM INTO ?").run(to);
  } catch (error) {
    failure = String(error);
  }
  source?.close();
  Reflect.get(self, "postMessage")(failure);
}

Object.assign(self, { onmessage: copy });
