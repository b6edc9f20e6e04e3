// Runs on a thread of its own, with connections of its own, which hold up no writer.
import { backup, DatabaseSync } from "node:sqlite";

/** @typedef {import("./files.ts").Job} Job */

/** @param {Job} job */
async function work({ file, copyOf, statements, check }) {
  if (copyOf) {
    using source = new DatabaseSync(copyOf);
    // In one step, or each shot that is fired meanwhile would make it begin again.
    await backup(source, file, { rate: 2 ** 31 - 1 });
  }
  // Defensive mode would insist on a journal, as large as all that is deleted.
  using database = new DatabaseSync(file, { defensive: !statements });
  if (statements) {
    // A draft needs no journal, and without a log the file stands alone.
    database.exec("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON; PRAGMA fullfsync = ON");
    database.exec("BEGIN");
    for (const [sql, ...values] of statements) database.prepare(sql).run(...values);
    database.exec("COMMIT");
  }
  if (check && database.prepare(`PRAGMA ${check}(1)`).get()?.[check] !== "ok") {
    throw new Error("a page is malformed");
  }
}

Object.assign(self, {
  /** @param {MessageEvent<Job>} event */
  async onmessage({ data }) {
    const failure = await work(data).then(() => null, (error) => error.message);
    Reflect.get(self, "postMessage")(failure);
  },
});
