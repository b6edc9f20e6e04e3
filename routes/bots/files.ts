import { Hono } from "hono";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../../game/refusal.ts";
import { EDITOR_FILES, EDITOR_VERSION, sizeOf } from "../../views/bots/files.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone, type Reply } from "../http/handlers.ts";
import { acceptsGzip, assetResponse, GZIPPED } from "../static.ts";

type Pieces = AsyncIterable<Uint8Array<ArrayBuffer>> | Iterable<Uint8Array<ArrayBuffer>>;

/**
 * The only fence round a pupil's code: a worker obeys the policy that its own script came with.
 * This one lets it run text and WebAssembly, and fetch nothing at all.
 */
const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";

/** About a millisecond of compressing, after which the matches get their turn. */
const COMPRESSING = { bytes: 16 * 1024, restMs: 2 };
const SENDING_BYTES = 64 * 1024;

/** For all large files together, which leaves room for shots on a 100 Mbit network. */
const BYTES_PER_MS = 10_000;
const LARGE_BYTES = 1_000_000;

/** When everything that is being sent will have had its time. */
let freeAt = 0;

const compressed = new Map<string, () => Pieces>();

export const fileRoutes = new Hono<Env>().get("/static/:version/bots/:name", anyone(serve));

function serve(request: RequestContext): Reply {
  const name = request.param("name");
  if (!EDITOR_FILES.has(name)) return new Refusal("no-such-page", request.path);
  const gzipped = acceptsGzip(request.hono.req.raw) && !name.endsWith(".zip");
  if (gzipped && !compressed.has(name)) compressed.set(name, shared(gzip(name)));
  const pieces = gzipped ? compressed.get(name)!() : read(name, SENDING_BYTES);
  const body = ReadableStream.from(sizeOf(name) > LARGE_BYTES ? paced(pieces) : pieces);
  const headers = { "content-security-policy": WORKER_POLICY, ...gzipped && GZIPPED };
  return assetResponse(name, body, request.param("version") === EDITOR_VERSION, headers);
}

function* read(name: string, most: number): Generator<Uint8Array<ArrayBuffer>> {
  for (const part of EDITOR_FILES.get(name)!) {
    for (let at = 0, piece; (piece = part.read(at, most)).length > 0; at += piece.length) {
      yield piece;
    }
  }
}

function gzip(name: string): ReadableStream<Uint8Array<ArrayBuffer>> {
  async function* slowly(): AsyncGenerator<BufferSource> {
    for (const piece of read(name, COMPRESSING.bytes)) {
      yield piece;
      await sleep(COMPRESSING.restMs);
    }
  }
  return ReadableStream.from(slowly()).pipeThrough(new CompressionStream("gzip"));
}

/** Lets any number of readers follow one stream from its start, even while it is being made. */
function shared(stream: ReadableStream<Uint8Array<ArrayBuffer>>): () => Pieces {
  const reader = stream.getReader();
  const pieces: Promise<Uint8Array<ArrayBuffer> | undefined>[] = [];
  return async function* () {
    for (let index = 0;; index++) {
      const piece = await (pieces[index] ??= reader.read().then(({ value }) => value));
      if (!piece) return;
      yield piece;
    }
  };
}

async function* paced(pieces: Pieces): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  for await (const piece of pieces) {
    const now = performance.now();
    freeAt = Math.max(freeAt, now) + piece.length / BYTES_PER_MS;
    await sleep(freeAt - now);
    yield piece;
  }
}
