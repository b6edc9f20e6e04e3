/** An IPv4 address of this machine, and how likely a classmate is to reach it. */
export interface Adapter {
  readonly name: string;
  readonly address: string;
  readonly kind: AdapterKind;
}

/** Best first. A self-assigned address does work between two PCs joined by a cable. */
const KINDS = ["lan", "hotspot", "vpn", "self-assigned", "virtual"] as const;
export type AdapterKind = typeof KINDS[number];

export type Interface = Pick<
  Deno.NetworkInterfaceInfo,
  "name" | "family" | "address" | "netmask" | "mac"
>;

const VIRTUAL_NAME =
  /^(docker|br-[\da-f]{12}|veth|virbr|vboxnet|vmnet|vmenet|lx[cd]br|incusbr|podman|cni|bridge\d{3})|virtualbox|vmware/i;
const VPN_NAME =
  /^(u?tun|tap|wg|zt|ppp|ipsec|feth)|vpn|tailscale|zerotier|wireguard|hamachi|nordlynx|warp/i;

/** Windows calls VirtualBox's adapter "Ethernet 2", so only its hardware address gives it away. */
const VIRTUALBOX_HOST_MAC = /^0a:00:27/i;

/** Hyper-V moves the real card's address to a switch of this name. */
const EXTERNAL_SWITCH = /^vEthernet.*external/i;

/** The addresses that another machine might use, likeliest first. IPv6 is too long to type. */
export function rankAdapters(interfaces: readonly Interface[]): Adapter[] {
  return interfaces
    .filter(({ family, address }) => family === "IPv4" && !isLoopback(address))
    .map((each) => ({ name: each.name, address: each.address, kind: kindOf(each) }))
    .sort((a, b) =>
      KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) ||
      Number(isPrivate(b.address)) - Number(isPrivate(a.address))
    );
}

export function isLoopback(host: string): boolean {
  return /^(localhost$|::1$|(::ffff:)?127\.)/i.test(host);
}

function kindOf({ name, address, mac }: Interface): AdapterKind {
  if (VIRTUAL_NAME.test(name) && !EXTERNAL_SWITCH.test(name)) return "virtual";
  if (VIRTUALBOX_HOST_MAC.test(mac) || address === "192.168.56.1") return "virtual";
  if (address.startsWith("169.254.")) return "self-assigned";
  // A tunnel has no hardware address, whatever its owner has named it.
  if (VPN_NAME.test(name) || mac === "00:00:00:00:00:00") return "vpn";
  // The fixed address of Windows' mobile hotspot.
  return address === "192.168.137.1" ? "hotspot" : "lan";
}

function isPrivate(address: string): boolean {
  return /^(10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.)/.test(address);
}
