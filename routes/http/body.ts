import { Refusal } from "../../game/refusal.ts";
import { MAX_BODY_BYTES } from "../../live/runtime/limits.ts";

const TOO_LARGE = new Refusal("body-too-large", String(MAX_BODY_BYTES));

/** The body as text, with a multipart form rewritten as a plain one. */
export async function readBody(request: Request): Promise<string | Refusal> {
  const declared = request.headers.get("content-length");
  if (Number(declared) > MAX_BODY_BYTES) return TOO_LARGE;
  try {
    const text = declared === null ? await readUpToLimit(request) : await request.text();
    const type = request.headers.get("content-type") ?? "";
    if (text instanceof Refusal || !type.startsWith("multipart/form-data")) return text;
    const form = await new Response(text, { headers: { "content-type": type } }).formData();
    return String(new URLSearchParams([...form].map(([name, value]) => [name, String(value)])));
  } catch {
    return new Refusal("bad-body");
  }
}

async function readUpToLimit(request: Request): Promise<string | Refusal> {
  const decoder = new TextDecoder();
  let [text, bytes] = ["", 0];
  for await (const chunk of request.body ?? []) {
    bytes += chunk.length;
    if (bytes > MAX_BODY_BYTES) return TOO_LARGE;
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}
