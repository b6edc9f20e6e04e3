import { parse } from "hono/utils/cookie";

const NAMES = {
  player: "armada_player",
  host: "armada_host",
  language: "armada_language",
  fleet: "armada_fleet",
  rules: "armada_rules",
} as const;

type Credential = "player" | "host";
type Preference = "language" | "fleet" | "rules";
type Header = Record<string, string>;

const LIFETIME_SECONDS = 180 * 24 * 60 * 60;

/** Each costs a look-up. Nobody runs this many servers on one PC. */
const MOST_TRIED = 8;

/**
 * A browser shares its cookies between all the ports of a host. So a credential is kept under its
 * plain name unless another server's may be there, and then under the name and this port.
 */
export class Cookies {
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
    const plain = NAMES[kind];
    return set(this.#found[kind] ?? (plain in this.#values ? `${plain}_${port}` : plain), token);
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
  // Not `Secure`: a LAN has no https. Only the fleet's visibility is for scripts to change.
  const flags = `Path=/; SameSite=Lax; Max-Age=${value ? LIFETIME_SECONDS : 0}`;
  return { "set-cookie": `${name}=${value}; ${flags}${name === NAMES.fleet ? "" : "; HttpOnly"}` };
}
