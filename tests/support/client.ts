import { assertEquals } from "@std/assert";

export const SEA_FLEET = "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5";
export const CLASSIC_FLEET = "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9";
export const QUICK_FLEET = "A1-D1 A3-C3 A5-B5 A7-B7";

const FLEETS = { sea: SEA_FLEET, quick: QUICK_FLEET };

/** Every cell of `SEA_FLEET`, ship by ship. Rows 7 to 10 are open water. */
export const SEA_CELLS = "A1 B1 C1 D1 F1 G1 H1 A3 B3 C3 E3 F3 H3 I3 A5 B5 D5 F5 H5 J5".split(" ");
export const OPEN_WATER = [7, 8, 9, 10].flatMap((row) => [..."ABCDEFGHIJ"].map((c) => c + row));

/** One visitor, who keeps cookies or a bot's token. `send` is `fetch`, or the app's stand-in. */
export class Client {
  cookies = new Map();
  headers = {};
  #typedCode = null;

  /** A visitor who can see the wall has `lessonCode`, and types what it gives when that changes. */
  constructor(public send, public lessonCode = () => null) {}

  get allHeaders() {
    const cookie = [...this.cookies].map((pair) => pair.join("=")).join("; ");
    return { ...cookie && { cookie }, ...this.headers };
  }

  /** Resolves to `{ status, headers, text, json, location }`. */
  async request(path, { headers, ...init } = {}) {
    if (!path.startsWith("/api/")) await this.readTheWall();
    const response = await this.send(path, {
      redirect: "manual",
      ...init,
      headers: { ...this.allHeaders, ...headers },
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(";")[0].split("=");
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    const text = await response.text();
    const isJson = response.headers.get("content-type")?.startsWith("application/json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      json: isJson ? JSON.parse(text) : undefined,
      location: response.headers.get("location") ?? response.headers.get("hx-redirect"),
    };
  }

  async readTheWall() {
    const code = this.lessonCode();
    if (code === null || code === this.#typedCode) return;
    this.#typedCode = code;
    await this.post("/lesson", { code });
  }

  get(path, headers) {
    return this.request(path, { headers });
  }

  async page(path) {
    const { status, text } = await this.get(path);
    assertEquals(status, 200, `GET ${path} answered ${status}`);
    return text;
  }

  post(path, fields = {}, headers = {}) {
    return this.request(path, { method: "POST", body: new URLSearchParams(fields), headers });
  }

  htmx(path, fields = {}, headers = {}) {
    return this.post(path, fields, { "hx-request": "true", ...headers });
  }

  /** Posts a form that must be accepted, and returns where it leads. */
  async do(path, fields) {
    const { status, location, text } = await this.post(path, fields);
    assertEquals(status, 303, `POST ${path} answered ${status}: ${alertIn(text)}`);
    return location;
  }

  api(path, body) {
    if (body === undefined) return this.get(`/api/v1${path}`);
    const headers = { "content-type": "application/json" };
    return this.request(`/api/v1${path}`, { method: "POST", body: JSON.stringify(body), headers });
  }

  async asPerson(name, fields = {}) {
    await this.do("/players", { name, ...fields });
    return this;
  }

  async asBot(name) {
    const { json } = await this.api("/players", { name, lesson: this.lessonCode() });
    this.headers.authorization = `Bearer ${json.token}`;
    return this;
  }

  async lockIn(match, fleet = SEA_FLEET) {
    await this.do(`${match}/fleet`, { fleet });
    await this.do(`${match}/ready`);
  }

  async fire(match, ...cells) {
    for (const cell of cells) await this.do(`${match}/shots`, { cell });
  }

  async isOnTurn(match) {
    return /id="turn"[^>]*data-cue="turn"/.test(await this.page(match));
  }
}

/** The lesson's code on a console or a wall. */
export function lessonCodeIn(html) {
  return /data-lesson-code="(\w+)"/.exec(html)?.[1] ?? null;
}

/** The message of a refusal, whether it came as a fragment or a page. */
export function alertIn(html) {
  return (/role="alert"><p>(.*?)<\/p>/s.exec(html) ?? /class="lead">(.*?)<\/p>/s.exec(html))?.[1];
}

/** Seats two people with the same fleet, one of those above; `first` is whoever was drawn to shoot first. */
export async function startBattle(creator, joiner, fields = {}) {
  const match = await creator.do("/matches", { opponent: "human", ...fields });
  await joiner.do(`${match}/join`);
  const fleet = FLEETS[fields.rules ?? "sea"] ?? CLASSIC_FLEET;
  for (const player of [creator, joiner]) await player.lockIn(match, fleet);
  const [first, second] = await creator.isOnTurn(match) ? [creator, joiner] : [joiner, creator];
  return { match, first, second };
}

/** Begins a battle of two at one screen on the small board, with the screen at whoever shoots first. */
export async function startAtOneScreen(table) {
  const match = await table.do("/matches", { opponent: "device", rules: "quick" });
  await table.lockIn(match, QUICK_FLEET);
  await table.do(`${match}/take-over`);
  await table.lockIn(match, QUICK_FLEET);
  if (!await table.isOnTurn(match)) await table.do(`${match}/take-over`);
  return match;
}
