import { type Adapter, type Interface, isLoopback, rankAdapters } from "./adapters.ts";

/** Where the server can be reached, at one moment. */
export interface Reach {
  /** The address to give out; null if no other machine can get here. */
  readonly join: string | null;
  /** The address for a browser on this machine. */
  readonly local: string;
  /** Adapters that the server also listens on. */
  readonly others: readonly Adapter[];
  /** Whether `--host` keeps other machines out. */
  readonly loopbackOnly: boolean;
}

export interface Binding {
  /** The address listened on. */
  readonly hostname: string;
  readonly port: number;
  /** The host's own choice of the address to give out. */
  readonly chosen: string | undefined;
}

export function reachOf({ hostname, port, chosen }: Binding, found: readonly Interface[]): Reach {
  const everywhere = hostname === "0.0.0.0" || hostname === "::";
  const loopbackOnly = isLoopback(hostname);
  const adapters = everywhere ? rankAdapters(found) : [];
  const best = everywhere
    ? adapters.find(({ kind }) => kind !== "virtual")?.address
    : loopbackOnly
    ? undefined
    : hostname;
  const given = chosen ?? best;
  return {
    join: given ? originOf(given, port) : null,
    local: originOf(everywhere ? "localhost" : hostname, port),
    others: adapters.filter(({ address }) => address !== given),
    loopbackOnly,
  };
}

export function originOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/** Some sandboxes refuse to list adapters, which is no reason to stop serving. */
export function systemInterfaces(): Interface[] {
  try {
    return Deno.networkInterfaces();
  } catch {
    return [];
  }
}
