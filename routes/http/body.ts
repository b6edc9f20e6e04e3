import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { Refusal } from "../../game/refusal.ts";
import { MAX_BODY_BYTES } from "../../live/runtime/limits.ts";

interface Limit {
  readonly bytes: number;
  /** The figure that the sender is told. */
  readonly stated: number;
}

const USUAL: Limit = { bytes: MAX_BODY_BYTES, stated: MAX_BODY_BYTES };

const LARGER = new WeakMap<object, Limit>();

/** Put before a route whose form holds a text of up to `stated` bytes. The gate looks for it. */
export function takesText(stated: number): MiddlewareHandler {
  const mark: MiddlewareHandler = (_hono, next) => next();
  // A form spells a line break in six bytes, `%0D%0A`.
  LARGER.set(mark, { bytes: 6 * stated + MAX_BODY_BYTES, stated });
  return mark;
}

/** Put before a route that takes a file. It reads a multipart body itself, with `readUpload`. */
export const takesFile: MiddlewareHandler = (_hono, next) => next();

export const isMultipart = ({ headers }: Request): boolean =>
  /^multipart\/form-data/i.test(headers.get("content-type") ?? "");

const tooLarge = ({ stated }: Limit): Refusal => new Refusal("body-too-large", String(stated));

/** The body as text, with a multipart form rewritten as a plain one. */
export async function readBody(hono: Context): Promise<string | Refusal> {
  const request = hono.req.raw;
  const handlers = matchedRoutes(hono).map(({ handler }) => handler);
  if (handlers.includes(takesFile) && isMultipart(request)) return "";
  const limit = handlers.map((handler) => LARGER.get(handler)).find(Boolean) ?? USUAL;
  const declared = request.headers.get("content-length");
  if (Number(declared) > limit.bytes) return tooLarge(limit);
  try {
    const text = declared === null ? await readUpTo(limit, request) : await request.text();
    const type = request.headers.get("content-type") ?? "";
    if (text instanceof Refusal || !type.startsWith("multipart/form-data")) return text;
    const form = await new Response(text, { headers: { "content-type": type } }).formData();
    return String(new URLSearchParams([...form].map(([name, value]) => [name, String(value)])));
  } catch {
    return new Refusal("bad-body");
  }
}

async function readUpTo(limit: Limit, request: Request): Promise<string | Refusal> {
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > limit.bytes) return tooLarge(limit);
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}
