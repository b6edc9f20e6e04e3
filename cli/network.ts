import {
  type Adapter,
  type AdapterKind,
  type Interface,
  isLoopback,
  rankAdapters,
} from "./adapters.ts";
import { ALL_INTERFACES } from "./listen.ts";

/** How soon a change of network is noticed. */
export const LOOK_EVERY_MS = 5000;

/** Where the server can be reached, at one moment. */
export interface Reach {
  /** The address to give out; null if no other machine can get here. */
  readonly join: string | null;
  /** The kind of adapter that `join` belongs to, if Armada chose it. */
  readonly kind: AdapterKind | undefined;
  /** The address for a browser on this machine. */
  readonly local: string;
  /** Adapters that the server also listens on. */
  readonly others: readonly Adapter[];
  /** Whether `--host` keeps other machines out. */
  readonly loopbackOnly: boolean;
}

export interface Binding {
  /** The address listened on; all of them if there is none. */
  readonly hostname: string | undefined;
  readonly port: number;
  /** The host's own choice of the address to give out. */
  readonly chosen: string | undefined;
}

export function reachOf(binding: Binding, found: readonly Interface[]): Reach {
  const { hostname = ALL_INTERFACES, port, chosen } = binding;
  const everywhere = isEverywhere(hostname);
  const loopbackOnly = isLoopback(hostname);
  const adapters = everywhere ? rankAdapters(found) : [];
  const best = chosen ? undefined : adapters.find(({ kind }) => kind !== "virtual");
  const given = chosen ?? (everywhere || loopbackOnly ? best?.address : hostname);
  return {
    join: given ? originOf(given, port) : null,
    kind: best?.kind,
    local: originOf(everywhere ? "localhost" : hostname, port),
    others: adapters.filter(({ address }) => address !== given),
    loopbackOnly,
  };
}

export function isEverywhere(hostname = ALL_INTERFACES): boolean {
  return hostname === ALL_INTERFACES || hostname === "::";
}

function originOf(host: string, port: number): string {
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
