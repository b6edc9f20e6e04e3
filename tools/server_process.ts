import { fileURLToPath } from "node:url";
import config from "../deno.json" with { type: "json" };

export const PROJECT_ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * `deno task serve` without the task runner in between, so that signals reach the server. Any flag
 * implies `--serve`, which an older checkout under comparison would refuse.
 */
export function serveCommandOf({ tasks }: { tasks: { serve: string } }): string[] {
  return [Deno.execPath(), ...tasks.serve.split(" ").slice(1).filter((word) => word !== "--serve")];
}

export const SERVE_COMMAND: readonly string[] = serveCommandOf(config);

const PATIENCE_MS = 30_000;

/** A real server on loopback, for tests, benchmarks and screenshots. */
export class ServerProcess {
  /** All that it has printed, on either stream. */
  output = "";
  port = 0;
  readonly #child: Deno.ChildProcess;
  readonly #ended: Promise<Deno.CommandStatus>;
  #running = true;
  /** True sooner: a process can end while its output is still being read. */
  #exited = false;
  #onOutput = (): void => {};

  constructor(command: readonly string[], options: Deno.CommandOptions = {}) {
    this.#child = new Deno.Command(command[0]!, {
      cwd: PROJECT_ROOT,
      ...options,
      args: command.slice(1),
      stdin: "piped",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    this.#child.status.then(() => this.#exited = true);
    const streams = [this.#child.stdout, this.#child.stderr].map((stream) => this.#read(stream));
    this.#ended = Promise.all(streams).then(() => this.#child.status).finally(() => {
      this.#running = false;
      this.#onOutput();
      return this.#child.stdin.close().catch(() => {});
    });
  }

  /** Starts Armada, on a free port unless `flags` name one, and waits until it serves. */
  static async start(
    flags: readonly string[],
    command = SERVE_COMMAND,
    options?: Deno.CommandOptions,
  ): Promise<ServerProcess> {
    const line = [...command, "--host", "127.0.0.1", "--port", "0", ...flags];
    const server = new ServerProcess(line, options);
    const [, port] = await server.waitFor(/http:\/\/[\w.]+:(\d+)\s/).catch((error) => {
      server.signal("SIGKILL");
      throw error;
    });
    server.port = Number(port);
    return server;
  }

  get origin(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get pid(): number {
    return this.#child.pid;
  }

  /** Waits for output that matches, from the character `from` on. */
  waitFor(pattern: RegExp, from = 0): Promise<RegExpExecArray> {
    const { promise, resolve, reject } = Promise.withResolvers<RegExpExecArray>();
    const fail = (): void =>
      reject(new Error(`The server never printed ${pattern}:\n${this.output}`));
    const timer = setTimeout(fail, PATIENCE_MS);
    this.#onOutput = () => {
      const match = pattern.exec(this.output.slice(from));
      if (match) resolve(match);
      else if (!this.#running) fail();
    };
    this.#onOutput();
    return promise.finally(() => clearTimeout(timer));
  }

  /** Asks at the terminal for the host's link, as a teacher does, and returns its path. */
  async hostLink(): Promise<string> {
    const printed = this.waitFor(/(\/host\/enter\/\w+)\s/, this.output.length);
    await this.type("h\n");
    return (await printed)[1]!;
  }

  async type(keys: string): Promise<void> {
    const keyboard = this.#child.stdin.getWriter();
    await keyboard.write(new TextEncoder().encode(keys));
    keyboard.releaseLock();
  }

  signal(signal: Deno.Signal): void {
    if (!this.#exited) this.#child.kill(signal);
  }

  exit(): Promise<Deno.CommandStatus> {
    return this.#ended;
  }

  stop(signal: Deno.Signal = "SIGKILL"): Promise<Deno.CommandStatus> {
    this.signal(signal);
    return this.#ended;
  }

  async #read(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<void> {
    for await (const text of stream.pipeThrough(new TextDecoderStream())) {
      this.output += text;
      this.#onOutput();
    }
  }
}
