import { Busboy } from "@fastify/busboy";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { Refusal } from "../../game/refusal.ts";
import { MAX_BODY_BYTES } from "../../live/runtime/limits.ts";
import { waitLongerFor } from "../server/server.ts";
import type { RequestContext } from "./context.ts";
import type { Fields } from "./fields.ts";

export interface Upload extends Fields {
  /** What `keep` made of the field `file`, if one was chosen. */
  readonly file: string | undefined;
}

export interface Receiver {
  readonly maxBytes: number;
  readonly tooLarge: Refusal;
  /** Must take the file as it comes, and keep nothing if its chunks end in an error. */
  readonly keep: (chunks: AsyncIterable<Uint8Array>) => Promise<string | Refusal>;
}

/** Reads a multipart form with one file, of which only a chunk at a time is in memory. */
export async function readUpload(
  { hono }: RequestContext,
  { maxBytes, tooLarge, keep }: Receiver,
): Promise<Upload | Refusal> {
  const { headers, body } = hono.req.raw;
  const mostBytes = maxBytes + MAX_BODY_BYTES;
  if (Number(headers.get("content-length")) > mostBytes) return tooLarge;
  if (hono.env) waitLongerFor(hono.env.incoming);

  const fields = new Map<string, string>();
  let bytes = 0;
  let file: { stream: Readable; kept: Promise<string | Refusal> } | undefined;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body ?? []) {
      if ((bytes += chunk.length) > mostBytes) throw new RangeError();
      yield chunk;
    }
  }
  try {
    const parser = new Busboy({
      headers: { "content-type": headers.get("content-type")! },
      limits: { files: 1, fields: 10, fieldSize: MAX_BODY_BYTES },
    });
    parser.on("field", (name, value) => fields.set(name, value));
    parser.on("file", (name, stream, filename) => {
      stream.on("error", (error) => parser.destroy(error));
      if (name !== "file" || !filename) return void stream.resume();
      // If the disk gives up, the rest is still read, or a browser would not show the refusal.
      const kept = keep(stream.iterator({ destroyOnReturn: false })).finally(() => stream.resume());
      kept.catch((error) => parser.destroy(error));
      file = { stream, kept };
    });
    await pipeline(counted, parser);
  } catch (error) {
    file?.stream.destroy(error as Error);
    await file?.kept.catch(() => {});
    return bytes > mostBytes ? tooLarge : new Refusal("bad-body");
  }
  const kept = await file?.kept;
  return kept instanceof Refusal ? kept : { file: kept, field: (name) => fields.get(name) ?? "" };
}
