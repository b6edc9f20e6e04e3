// On a simulated cable: no packet is really sent.
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import dns from "dns-packet";
import { LocalName, MDNS, MOST_NAMES } from "../../cli/lan/local_name.ts";
import { Subnet } from "../../cli/lan/udp.ts";
import { ManualTime } from "../support/manual_time.ts";

class Cable {
  time = new ManualTime();
  servers = [];
  sent = [];
  cut = false;

  server(number) {
    const address = `10.0.0.${number}`;
    const server = { name: undefined };
    server.local = new LocalName(this.time, (packet, to) => {
      this.sent.push({ ...dns.decode(packet), to });
      if (to === MDNS && !this.cut) this.deliver(packet, { address, port: MDNS.port });
    }, (name) => server.name = name);
    this.servers.push(server);
    server.local.claim([new Subnet(address, "255.255.255.0")]);
    return server;
  }

  deliver(packet, from) {
    this.time.after(1, () => this.servers.forEach(({ local }) => local.hear(packet, from)));
  }

  /** All that is sent in answer to one question. */
  ask(name, { type = "A", address = "10.0.0.200", port = MDNS.port } = {}) {
    this.sent = [];
    this.deliver(dns.encode({ id: 77, questions: [{ name, type }] }), { address, port });
    this.time.advance(5000);
    return this.sent;
  }
}

function withOneServer() {
  const cable = new Cable();
  cable.server(5);
  cable.time.advance(1000);
  return cable;
}

const addressesIn = ({ answers }) => answers.map(({ data }) => data);

describe("armada.local", () => {
  it("is asked for three times, and never announced", () => {
    const cable = withOneServer();
    cable.time.advance(3_600_000);
    assertEquals(cable.sent.map(({ type }) => type), ["query", "query", "query"]);
    assertEquals(cable.servers[0].name, "armada.local");
  });

  it("is answered to all who listen, in any case of letters", () => {
    const [reply] = withOneServer().ask("Armada.LOCAL");
    assertEquals([reply.to, addressesIn(reply)], [MDNS, ["10.0.0.5"]]);
  });

  it("is answered to a one-shot asker alone, with the question and its number", () => {
    const [reply] = withOneServer().ask("armada.local", { port: 40_000 });
    assertEquals(reply.to, { address: "10.0.0.200", port: 40_000 });
    assertEquals([reply.id, reply.questions[0].name], [77, "armada.local"]);
    assertEquals(addressesIn(reply), ["10.0.0.5"]);
  });

  it("says at once that it has no IPv6 address", () => {
    const [reply] = withOneServer().ask("armada.local", { type: "AAAA", port: 40_000 });
    assertEquals([reply.answers, reply.additionals[0].data.rrtypes], [[], ["A"]]);
  });

  it("is silent about other names, to other networks, and at rubbish", () => {
    const cable = withOneServer();
    assertEquals(cable.ask("printer.local"), []);
    assertEquals(cable.ask("armada.local", { address: "10.0.1.200" }), []);
    const loop = Uint8Array.of(0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0xc0, 12, 0, 1, 0, 1);
    for (const packet of [new Uint8Array(), loop]) {
      cable.deliver(packet, { address: "10.0.0.200", port: 1 });
    }
    assertEquals(cable.ask("armada.local").length, 1);
  });

  it("stays with the first server, and a second gets another name", () => {
    const cable = withOneServer();
    cable.server(6);
    cable.time.advance(2000);
    assertEquals(cable.servers.map(({ name }) => name), ["armada.local", "armada-2.local"]);
    assertEquals(cable.ask("armada-2.local").map(addressesIn), [["10.0.0.6"]]);
  });

  it("is shared out among thirty servers that start at the same moment", () => {
    const cable = new Cable();
    for (let number = 1; number <= 30; number++) cable.server(number);
    cable.time.advance(30_000);
    assertEquals(new Set(cable.servers.map(({ name }) => name).filter(Boolean)).size, 30);
  });

  it("is given up by one of two holders whose networks are joined", () => {
    const cable = Object.assign(withOneServer(), { cut: true });
    cable.server(6);
    cable.time.advance(1000);
    cable.cut = false;
    cable.ask("armada.local");
    assertEquals(cable.servers.map(({ name }) => name), ["armada-2.local", "armada.local"]);
  });

  it("is done without, where another PC claims every name", () => {
    const cable = new Cable();
    const server = cable.server(5);
    for (let number = 1; number <= 2 * MOST_NAMES; number++) {
      const name = number === 1 ? "armada.local" : `armada-${number}.local`;
      const answers = [{ name, type: "A", data: "10.0.0.9" }];
      server.local.hear(dns.encode({ type: "response", answers }), {
        ...MDNS,
        address: "10.0.0.9",
      });
    }
    cable.time.advance(5000);
    assertEquals([server.name, cable.sent.length], [null, MOST_NAMES]);
  });
});
