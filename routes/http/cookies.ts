import { parse } from "hono/utils/cookie";

const NAMES = {
  player: "armada_player",
  host: "armada_host",
  wall: "armada_wall",
  lesson: "armada_lesson",
  browser: "armada_browser",
  language: "armada_language",
  fleet: "armada_fleet",
  rules: "armada_rules",
  followed: "armada_followed",
} as const;

export type Credential = "player" | "host" | "wall" | "lesson";
type Preference = "language" | "fleet" | "rules" | "browser" | "followed";
type Header = Record<string, string>;

const LIFETIME_SECONDS = 180 * 24 * 60 * 60;

/** Each costs a look-up. Nobody runs this many servers on one PC. */
const MOST_TRIED = 8;

/**
 * A browser shares its cookies between all the ports of a host. So a credential is kept under its
 * plain name unless another server's may be there, and then under the name and this port.
 */
export class Cookies {
  /** To be set along with whatever the answer turns out to be. */
  readonly given: Header[] = [];
  readonly #values: Record<string, string>;
  /** The names under which this server's own credentials were found. */
  readonly #found: Partial<Record<Credential, string>> = {};

  constructor(header: string) {
    this.#values = parse(header);
  }

  preference(name: Preference): string | undefined {
    return this.#values[NAMES[name]];
  }

  /** Whoever `identify` first makes of a token of this kind. */
  identify<Who>(kind: Credential, identify: (token: string) => Who | undefined): Who | undefined {
    for (const name of this.#namesOf(kind)) {
      const who = identify(this.#values[name]!);
      if (!who) continue;
      this.#found[kind] = name;
      return who;
    }
  }

  /** Whether they still hold or not. */
  tokens(kind: Credential): string[] {
    return this.#namesOf(kind).map((name) => this.#values[name]!);
  }

  /** The header that replaces this server's credential; an empty token removes it. */
  replace(kind: Credential, token: string, port: string): Header {
    return set(this.#nameFor(kind, port), token);
  }

  /** Unlike a header, this counts for the rest of this request too. */
  giveCredential(kind: Credential, token: string, port: string): void {
    this.#give(this.#nameFor(kind, port), token);
  }

  givePreference(name: Preference, value: string): void {
    this.#give(NAMES[name], value);
  }

  #give(name: string, value: string): void {
    this.#values[name] = value;
    this.given.push(set(name, value));
  }

  #nameFor(kind: Credential, port: string): string {
    const plain = NAMES[kind];
    return this.#found[kind] ?? (plain in this.#values ? `${plain}_${port}` : plain);
  }

  #namesOf(kind: Credential): string[] {
    return Object.keys(this.#values).filter((name) => name.startsWith(NAMES[kind])).slice(
      0,
      MOST_TRIED,
    );
  }
}

/** The header that sets a preference; an empty value removes it. */
export function preferenceCookie(name: Preference, value: string): Header {
  return set(NAMES[name], value);
}

function set(name: string, value: string): Header {
  // A wall ends when its browser is closed, so the next pupil at that PC gets no lesson's code.
  const lifetime = name.startsWith(NAMES.wall) ? "" : `; Max-Age=${value ? LIFETIME_SECONDS : 0}`;
  // Not `Secure`: a LAN has no https. Only the fleet's visibility is for scripts to change.
  const flags = `Path=/; SameSite=Lax${lifetime}`;
  return { "set-cookie": `${name}=${value}; ${flags}${name === NAMES.fleet ? "" : "; HttpOnly"}` };
}
