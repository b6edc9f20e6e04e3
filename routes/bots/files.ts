import { Hono } from "hono";
import { Refusal } from "../../game/refusal.ts";
import type { WorkQueue } from "../../live/runtime/work_queue.ts";
import { EDITOR_FILES, EDITOR_VERSION } from "../../views/bots/files.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { anyone, type Reply } from "../http/handlers.ts";
import { acceptsGzip, assetResponse, GZIPPED } from "../static.ts";

/**
 * The only fence round a pupil's code: a worker obeys the policy that its own script came with.
 * This one lets it run text and WebAssembly, and fetch nothing at all.
 */
const WORKER_POLICY = "default-src 'none'; script-src 'unsafe-eval'";

/** About a millisecond of compressing. */
const PIECE_BYTES = 16 * 1024;

const compressed = new Map<string, Promise<Uint8Array<ArrayBuffer>>>();

export const fileRoutes = new Hono<Env>().get("/static/:version/bots/:name", anyone(serve));

async function serve(request: RequestContext): Promise<Reply> {
  const name = request.param("name");
  const bytes = EDITOR_FILES.get(name);
  if (!bytes) return new Refusal("no-such-page", request.path);
  const versioned = request.param("version") === EDITOR_VERSION;
  const policy = { "content-security-policy": WORKER_POLICY };
  if (!acceptsGzip(request.hono.req.raw)) return assetResponse(name, bytes, versioned, policy);
  if (!compressed.has(name)) compressed.set(name, gzipInPieces(bytes, request.room.workQueue));
  return assetResponse(name, await compressed.get(name)!, versioned, { ...policy, ...GZIPPED });
}

/** All at once, the larger files would hold up every match for 30 ms. */
function gzipInPieces(
  bytes: Uint8Array<ArrayBuffer>,
  workQueue: WorkQueue,
): Promise<Uint8Array<ArrayBuffer>> {
  async function* pieces(): AsyncGenerator<BufferSource> {
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      yield await workQueue.run("patient", () => bytes.subarray(at, at + PIECE_BYTES));
    }
  }
  const stream = ReadableStream.from(pieces()).pipeThrough(new CompressionStream("gzip"));
  return new Response(stream).bytes();
}
