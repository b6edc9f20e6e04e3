import { type BySeat, forTwo } from "../../game/seat.ts";
import { ServerProcess } from "../server_process.ts";
import { BrowserTab } from "./browser_tab.ts";
import { Duel } from "./duel.ts";
import { realisticScript, type Script } from "./scripts.ts";

const BASELINE = [
  Deno.execPath(),
  "run",
  "--no-remote",
  "--allow-net",
  "tools/load/baseline_server.ts",
];
const TICKS_PER_SECOND = 100;
const AT_ONCE = 50;

/** One server under test, with the players that have been connected to it. */
export class Rig implements AsyncDisposable {
  readonly #tabs: BrowserTab[] = [];
  #named = 0;

  private constructor(
    readonly server: ServerProcess,
    /** The data folder; the baseline has none. */
    private readonly folder: string | null,
  ) {}

  static async armada(flags = ["--no-rate-limit"]): Promise<Rig> {
    const folder = await Deno.makeTempDir({ prefix: "armada-bench-" });
    return new Rig(await ServerProcess.start(["--data", folder, ...flags]), folder);
  }

  static async baseline(): Promise<Rig> {
    return new Rig(await ServerProcess.start([], BASELINE), null);
  }

  async player(): Promise<BrowserTab> {
    const { port } = this.server;
    const tab =
      await (this.folder ? BrowserTab.signIn(port, `P${this.#named++}`) : BrowserTab.open(port));
    this.#tabs.push(tab);
    return tab;
  }

  pairs(count: number): Promise<BySeat<BrowserTab>[]> {
    return inBatches(
      Array(count).fill(0),
      async () => forTwo(await this.player(), await this.player()),
    );
  }

  duel(pair: BySeat<BrowserTab>, script: () => Script = realisticScript): Promise<Duel> {
    return this.folder ? Duel.onArmada(pair, script) : Duel.onBaseline(pair, script);
  }

  duels(pairs: readonly BySeat<BrowserTab>[]): Promise<Duel[]> {
    return inBatches(pairs, (pair) => this.duel(pair));
  }

  /** User and system time of all of the server's threads. */
  cpuMs(): number {
    const fields = Deno.readTextFileSync(`/proc/${this.server.pid}/stat`).split(") ")[1]!.split(
      " ",
    );
    return (Number(fields[11]) + Number(fields[12])) * 1000 / TICKS_PER_SECOND;
  }

  rssMb(): number {
    const status = Deno.readTextFileSync(`/proc/${this.server.pid}/status`);
    return Number(/VmRSS:\s*(\d+)/.exec(status)![1]) / 1024;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const tab of this.#tabs) tab.close();
    await this.server.stop();
    if (this.folder) await Deno.remove(this.folder, { recursive: true });
  }
}

/** A thousand connections at once would overflow the listener's queue. */
async function inBatches<Item, Made>(
  items: readonly Item[],
  make: (item: Item) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = [];
  while (made.length < items.length) {
    made.push(...await Promise.all(items.slice(made.length, made.length + AT_ONCE).map(make)));
  }
  return made;
}
