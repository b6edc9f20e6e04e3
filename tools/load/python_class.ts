// Forty pupils who open the editor at once with nothing in their caches, and then do so again.
import { once } from "node:events";
import { get } from "node:http";

const PUPILS = 40;

const [origin] = Deno.args as [string];

async function pythonFilesFor(name: string): Promise<{ cookie: string; paths: string[] }> {
  const body = new URLSearchParams({ name });
  const named = await fetch(`${origin}/players`, { method: "POST", body, redirect: "manual" });
  const cookie = named.headers.getSetCookie().map((line) => line.split(";")[0]).join("; ");
  const page = await (await fetch(`${origin}/bots/editor`, { headers: { cookie } })).text();
  const paths = [...page.matchAll(/path&quot;:&quot;([^&]+)/g)].map(([, path]) => path!);
  if (paths.length === 0) throw new Error("The editor names no file of Python's.");
  return { cookie, paths };
}

/** Not `fetch`, which would unpack the files on the machine that is being measured. */
async function download(path: string, cookie: string): Promise<void> {
  const headers = { cookie, "accept-encoding": "gzip" };
  const [response] = await once(get(origin + path, { headers }), "response");
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}.`);
  await once(response.resume(), "end");
}

const pupils = [];
while (pupils.length < PUPILS) pupils.push(await pythonFilesFor(`Coder ${pupils.length}`));

console.log("looping");
await Promise.all(pupils.map(async ({ cookie, paths }) => {
  while (true) for (const path of paths) await download(path, cookie);
}));
