// A school's LAN in network namespaces of the test's own, which no packet can leave.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { join } from "node:path";
import { inScratchFolder, run } from "../../tools/package/run.ts";
import { bootWine } from "../../tools/package/wine.ts";
import { PROJECT_ROOT, ServerProcess } from "../../tools/server_process.ts";

const possible = Deno.build.os === "linux" &&
  spawnSync("sh", ["-c", "command -v curl script nsenter && unshare --net ip link"]).status === 0;
if (!possible && Deno.env.get("CI") && Deno.build.os === "linux") {
  throw new Error("CI must run the LAN tests, which need root, iproute2 and curl.");
}

/** Options for a suite that makes namespaces. */
export const NEEDS_NAMESPACES = { ignore: !possible, skip: !possible };

/** Stands in for the browser: it notes each address that it is given. */
const XDG_OPEN = '#!/bin/sh\necho "$1" >>"$HOME/opened"\n';

const WINDOWS_USER = "Sari";

const quoted = (word) => `'${word.replaceAll("'", `'\\''`)}'`;

/** Waits up to a minute, because six PCs share this machine's cores. */
export async function until(check, what) {
  for (let tries = 0; tries < 600; tries++) {
    const value = await check();
    if (value) return value;
    await sleep(100);
  }
  throw new Error(`Gave up waiting for ${what()}`);
}

/** It lasts as long as its `cat`, which ends with the test even if that is killed. */
async function namespace() {
  const holder = new ServerProcess(["unshare", "--net", "sh", "-c", "echo made && exec cat"]);
  await holder.waitFor(/made/);
  const within = ["nsenter", `--net=/proc/${holder.pid}/ns/net`];
  const output = async (...command) => (await run(within[0], [within[1], ...command])).stdout;
  return { holder, within, output, sh: (script) => output("sh", "-ec", script) };
}

class Pc {
  #processes = [];
  #seen = 0;

  constructor(space, address, home) {
    Object.assign(this, space, { address, home, origin: `http://${address}:1234` });
    Deno.mkdirSync(join(home, "bin"), { recursive: true });
    Deno.writeTextFileSync(join(home, "bin", "xdg-open"), XDG_OPEN, { mode: 0o755 });
    this.env = { HOME: home, PATH: `${join(home, "bin")}:${Deno.env.get("PATH")}` };
  }

  /** Setting up a Windows is slow, so this is a copy of the one in `model`, sharing its programs. */
  async installWindows(model) {
    const copy = 'cp -al "$0/wine" "$1" && cp --remove-destination "$0"/wine/*.reg "$1/wine"';
    await run("sh", ["-c", copy, model, this.home]);
    this.wine = await bootWine(this.home, WINDOWS_USER, this.within);
    this.env = { ...this.wine.env, PATH: this.env.PATH };
  }

  /** Starts a program with no terminal. */
  start(command, env) {
    return this.#launch([...this.#prefix, ...command], env);
  }

  /** Starts a program in a terminal of its own, as a double-click does. Stopping it closes that. */
  doubleClick(command, env) {
    const line = [...this.#prefix, ...command].map(quoted).join(" ");
    return this.#launch(
      ["script", "-qefc", `stty cols 120 rows 40; exec ${line}`, "/dev/null"],
      env,
    );
  }

  get #prefix() {
    return this.wine?.command ?? this.within;
  }

  #launch(command, env) {
    const options = { cwd: this.home, clearEnv: true, env: { ...this.env, ...env } };
    this.#processes.push(new ServerProcess(command, options));
    return this.#processes.at(-1);
  }

  /** Starts a script of the test's on this PC. */
  script(source) {
    const script = new ServerProcess([...this.within, Deno.execPath(), "eval", source], {
      cwd: PROJECT_ROOT,
    });
    this.#processes.push(script);
    return script;
  }

  /** Every address that the browser has been opened on. */
  get opened() {
    const file = join(this.home, "opened");
    return existsSync(file) ? Deno.readTextFileSync(file).split("\n").slice(0, -1) : [];
  }

  /** Waits for the browser to be opened once more, and loads that page. */
  async nextPage() {
    const printed = () => this.#processes.map(({ output }) => output).join("\n");
    await until(() => this.opened[this.#seen], () => `a browser on ${this.address}:\n${printed()}`);
    return await this.browse(this.opened[this.#seen++]);
  }

  /** Follows a link, or posts `fields`, with this PC's cookies. A path is relative to the last page. */
  async browse(target, fields = {}) {
    const jar = join(this.home, "cookies");
    const form = Object.entries(fields).flatMap((pair) => ["--data-urlencode", pair.join("=")]);
    const curl = ["curl", "-q", "-sSL", "--noproxy", "*", "-m", "30", "-b", jar, "-c", jar];
    const address = new URL(target, this.location).href;
    const lines = (await this.output(...curl, "-w", "\n%{url_effective}", ...form, address))
      .split("\n");
    this.location = lines.pop();
    return lines.join("\n");
  }

  /** The TCP and UDP sockets that wait for others, as `ss` lists them. */
  listening() {
    return this.output("ss", "-Hltun");
  }

  async close() {
    await this.wine?.shutDown();
    // Whatever still runs on this PC is this test's, and must not outlive its folder.
    const space = Deno.readLinkSync(`/proc/${this.holder.pid}/ns/net`);
    for (const { name } of Deno.readDirSync("/proc")) {
      try {
        if (/^\d+$/.test(name) && Deno.readLinkSync(`/proc/${name}/ns/net`) === space) {
          Deno.kill(Number(name), "SIGKILL");
        }
      } catch {
        // It has ended by itself.
      }
    }
    await Promise.all([this.holder, ...this.#processes].map((process) => process.stop()));
  }
}

/** Puts a Wine on each PC. */
export async function installWindows(pcs, folder) {
  const model = join(folder, "model");
  await (await bootWine(model, WINDOWS_USER, pcs[0].within)).shutDown();
  await Promise.all(pcs.map((pc) => pc.installWindows(model)));
}

/** A test with `count` PCs on one switch, from 10.77.0.11 on. They have no router. */
export function withPcs(count, test) {
  return () =>
    inScratchFolder(async (folder) => {
      const [hub, pcs] = [await namespace(), []];
      try {
        await hub.sh("ip link add name switch type bridge mcast_snooping 0; ip link set switch up");
        for (let number = 11; number < 11 + count; number++) {
          const pc = new Pc(await namespace(), `10.77.0.${number}`, join(folder, `pc${number}`));
          pcs.push(pc);
          await hub.sh(
            `ip link add name port${number} type veth peer name eth0 netns ${pc.holder.pid}
            ip link set port${number} master switch up`,
          );
          await pc.sh(`ip address add ${pc.address}/24 broadcast + dev eth0
            ip link set eth0 up; ip link set lo up`);
        }
        await test(pcs, folder);
      } finally {
        await Promise.all(pcs.map((pc) => pc.close()));
        await hub.holder.stop();
      }
    });
}
