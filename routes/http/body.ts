import { MAX_PROGRAM_BYTES } from "../../game/bots/program.ts";
import { MAX_LIST_BYTES } from "../../game/classes/school_class.ts";
import { Refusal } from "../../game/refusal.ts";
import { MAX_BODY_BYTES } from "../../live/runtime/limits.ts";

interface Limit {
  readonly bytes: number;
  /** The figure that the sender is told. */
  readonly stated: number;
}

const USUAL: Limit = { bytes: MAX_BODY_BYTES, stated: MAX_BODY_BYTES };

/** A form spells a line break in six bytes, `%0D%0A`. */
const roomFor = (stated: number): Limit => ({ bytes: 6 * stated + MAX_BODY_BYTES, stated });

/** The paths that take more. */
const LARGER = new Map<string, Limit>([
  ["/host/classes", roomFor(MAX_LIST_BYTES)],
  ["/host/classes/preview", roomFor(MAX_LIST_BYTES)],
  ["/bots/editor", roomFor(MAX_PROGRAM_BYTES)],
]);

const tooLarge = ({ stated }: Limit): Refusal => new Refusal("body-too-large", String(stated));

/** The body as text, with a multipart form rewritten as a plain one. */
export async function readBody(request: Request, path: string): Promise<string | Refusal> {
  const limit = LARGER.get(path) ?? USUAL;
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
