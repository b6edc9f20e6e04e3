import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { rankAdapters } from "../../cli/adapters.ts";
import { reachOf } from "../../cli/network.ts";

const NO_MAC = "00:00:00:00:00:00";
const card = (name, address, mac = "3c:52:82:10:20:30") => ({ name, address, mac, family: "IPv4" });

describe("ranking adapters", () => {
  const real = card("Wi-Fi", "10.20.0.7");
  const lesser = [
    ["Docker's bridge", card("docker0", "172.17.0.1")],
    ["a Compose network", card("br-3f2a9c1d7e44", "172.18.0.1")],
    ["libvirt", card("virbr0", "192.168.122.1")],
    ["WSL", card("vEthernet (WSL)", "172.29.16.1")],
    ["VirtualBox by name", card("vboxnet0", "192.168.60.1")],
    ["VirtualBox under a plain name", card("Ethernet 2", "192.168.99.1", "0a:00:27:00:00:0c")],
    ["VMware", card("VMware Network Adapter VMnet8", "192.168.44.1")],
    ["a Mac's virtual machines", card("bridge100", "192.168.64.1")],
    ["OpenVPN", card("tun0", "10.8.0.2")],
    ["a Mac's VPN", card("utun4", "10.9.0.2")],
    ["Tailscale", card("Tailscale", "100.101.1.2")],
    ["a tunnel under any name", card("office", "10.7.0.2", NO_MAC)],
    ["a link-local address", card("Ethernet", "169.254.3.9")],
    ["Windows' own hotspot", card("Local Area Connection* 2", "192.168.137.1")],
    ["a public address", card("eth1", "203.0.113.5")],
  ];
  for (const [what, other] of lesser) {
    it(`puts the room's network ahead of ${what}`, () => {
      const ranked = rankAdapters([other, real]).map(({ address }) => address);
      assertEquals(ranked, [real.address, other.address]);
    });
  }

  for (const name of ["eth0", "enp3s0", "wlan0", "en0", "br0", "vEthernet (External Switch)"]) {
    it(`takes ${name} for a real adapter`, () => {
      assertEquals(rankAdapters([card(name, "172.17.4.4")])[0].kind, "lan");
    });
  }

  it("leaves out loopback and IPv6", () => {
    const six = { ...card("eth0", "fe80::1"), family: "IPv6" };
    assertEquals(rankAdapters([card("lo", "127.0.0.1"), six]), []);
  });
});

describe("the address to give out", () => {
  const docker = card("docker0", "172.17.0.1");
  const found = [docker, card("eth0", "192.168.1.5")];
  const cases = [
    ["is the best adapter's", {}, found, "http://192.168.1.5:80", ["172.17.0.1"]],
    ["is the chosen one", { chosen: "172.17.0.1" }, found, "http://172.17.0.1:80", ["192.168.1.5"]],
    ["is the only one listened on", { hostname: "172.17.0.1" }, found, "http://172.17.0.1:80", []],
    ["has brackets if it is IPv6", { hostname: "fd00::5" }, found, "http://[fd00::5]:80", []],
    ["is missing on loopback", { hostname: "127.0.0.1" }, found, null, []],
    ["is missing with no network", {}, [], null, []],
    ["is missing with only virtual adapters", {}, [docker], null, ["172.17.0.1"]],
  ];
  for (const [title, binding, interfaces, join, others] of cases) {
    it(title, () => {
      const reach = reachOf({ port: 80, ...binding }, interfaces);
      assertEquals([reach.join, reach.others.map(({ address }) => address)], [join, others]);
    });
  }
});
