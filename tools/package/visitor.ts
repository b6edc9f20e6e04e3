import { ToolError } from "../tool_error.ts";

/** A browser without scripts, as far as the smoke test needs one. */
export class Visitor {
  readonly #cookies = new Map<string, string>();
  #connections = Deno.createHttpClient({});

  constructor(readonly origin: string) {}

  /** For after a restart: Wine sometimes leaves a killed server's connections open, and silent. */
  reconnect(): void {
    this.#connections.close();
    this.#connections = Deno.createHttpClient({});
  }

  async get(path: string): Promise<string> {
    return new TextDecoder().decode(await this.download(path));
  }

  async download(path: string): Promise<Uint8Array> {
    return (await this.#request(path, {}, 200)).body;
  }

  /** Opens a link that leads on to another page. */
  async follow(path: string): Promise<void> {
    await this.#request(path, {}, 303);
  }

  /** Posts a form, and returns where it leads. */
  async post(path: string, fields: Record<string, string> = {}): Promise<string> {
    const init = { method: "POST", body: new URLSearchParams(fields) };
    return (await this.#request(path, init, 303)).headers.get("location")!;
  }

  async #request(
    path: string,
    init: RequestInit,
    expected: number,
  ): Promise<{ headers: Headers; body: Uint8Array }> {
    const response = await fetch(this.origin + path, {
      ...init,
      client: this.#connections,
      redirect: "manual",
      headers: { cookie: [...this.#cookies].map((pair) => pair.join("=")).join("; ") },
      signal: AbortSignal.timeout(30_000),
    });
    for (const line of response.headers.getSetCookie()) {
      const [name = "", value = ""] = line.split(/[=;]/);
      this.#cookies.set(name, value);
    }
    const { headers, status } = response;
    const body = await response.bytes();
    if (status === expected) return { headers, body };
    throw new ToolError(`${init.method ?? "GET"} ${path} answered ${status}, not ${expected}.`);
  }
}
