import { Buffer } from "node:buffer";

export interface Answer {
  readonly head: string;
  readonly body: Buffer;
  /** Head and body, as they came over the wire. */
  readonly bytes: number;
}

const USUAL_HEADERS = "Accept: text/html\r\nAccept-Encoding: gzip, deflate\r\n" +
  "Accept-Language: en-US,en;q=0.9\r\nUser-Agent: Mozilla/5.0 (Armada load benchmark)\r\n";

const CHUNK_BYTES = 8192;

/**
 * What one browser sends, over one kept-alive connection. It speaks HTTP by hand, because `fetch`
 * costs more than the baseline does and could never saturate it.
 */
export class BrowserTab {
  #cookie = "";
  readonly #chunk = Buffer.alloc(CHUNK_BYTES);

  private constructor(private readonly port: number, private readonly connection: Deno.TcpConn) {}

  static async open(port: number): Promise<BrowserTab> {
    const connection = await Deno.connect({ hostname: "127.0.0.1", port });
    connection.setNoDelay(true);
    return new BrowserTab(port, connection);
  }

  static async signIn(port: number, name: string, lessonCode = ""): Promise<BrowserTab> {
    const tab = await BrowserTab.open(port);
    tab.#keepCookie(await tab.submit("/players", `name=${name}&lesson=${lessonCode}`));
    return tab;
  }

  static async asHost(port: number, link: string): Promise<BrowserTab> {
    const tab = await BrowserTab.open(port);
    tab.#keepCookie(await tab.get(link));
    return tab;
  }

  get(path: string): Promise<Answer> {
    return this.#request(`GET ${path}`, "", "");
  }

  /** Posts a form as a browser without scripts does. */
  submit(path: string, form = "", headers = ""): Promise<Answer> {
    const usual = `Origin: http://127.0.0.1:${this.port}\r\nContent-Length: ${form.length}\r\n` +
      "Content-Type: application/x-www-form-urlencoded\r\n";
    return this.#request(`POST ${path}`, usual + headers, form);
  }

  /** Posts a form as htmx does. */
  post(path: string, form = ""): Promise<Answer> {
    return this.submit(path, form, "HX-Request: true\r\nX-Tab: t\r\n");
  }

  /** Resolves once the first frame has been given to `onFrame`. */
  listen(path: string, onFrame: (frame: string) => void): Promise<WebSocket> {
    const socket = new WebSocket(`ws://127.0.0.1:${this.port}${path}`, {
      headers: { cookie: this.#cookie },
    });
    return new Promise((resolve, reject) => {
      socket.onerror = () => reject(new Error(`The socket ${path} failed`));
      socket.onmessage = ({ data }) => {
        // A page answers each beat, which is an update with nothing in it.
        if (data.endsWith("-->")) socket.send("");
        onFrame(data);
        resolve(socket);
      };
    });
  }

  close(): void {
    this.connection.close();
  }

  #keepCookie({ head }: Answer): void {
    this.#cookie = /set-cookie: ([^;]+)/.exec(head)![1]!;
  }

  async #request(line: string, headers: string, body: string): Promise<Answer> {
    const start = `${line} HTTP/1.1\r\nHost: 127.0.0.1:${this.port}\r\nCookie: ${this.#cookie}\r\n`;
    await this.connection.write(Buffer.from(`${start}${USUAL_HEADERS}${headers}\r\n${body}`));
    let received = Buffer.alloc(0);
    while (true) {
      const count = await this.connection.read(this.#chunk);
      if (count === null) throw new Error(`The server hung up on ${line}`);
      received = Buffer.concat([received, this.#chunk.subarray(0, count)]);
      const bodyAt = received.indexOf("\r\n\r\n") + 4;
      const head = received.toString("latin1", 0, bodyAt);
      const length = Number(/content-length: (\d+)/i.exec(head)?.[1]);
      if (bodyAt < 4 || received.length < bodyAt + length) continue;
      if (!/^HTTP\/1.1 [23]/.test(head)) throw new Error(`${line} was refused:\n${received}`);
      return { head, body: received.subarray(bodyAt), bytes: received.length };
    }
  }
}

export function locationOf({ head }: Answer): string {
  return /location: (\S+)/i.exec(head)![1]!;
}
