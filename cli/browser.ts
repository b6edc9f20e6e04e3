/** For each system, the one program that a build may run, and what goes before the address. */
const OPENERS: Readonly<Record<string, readonly [string, ...string[]]>> = {
  windows: ["rundll32.exe", "url.dll,FileProtocolHandler"],
  darwin: ["/usr/bin/open"],
  linux: ["xdg-open"],
};

export function openerFor(os: string): readonly [string, ...string[]] {
  return OPENERS[os] ?? OPENERS.linux!;
}

/** False if there is nothing to open it with. */
export function openBrowser(address: string): boolean {
  const [program, ...args] = openerFor(Deno.build.os);
  // Deno runs no listed program while one of these could make it load other code.
  const loaders = Object.keys(Deno.env.toObject()).filter((name) => /^(DY)?LD_/.test(name));
  try {
    new Deno.Command(program, {
      args: [...args, address],
      env: Object.fromEntries(loaders.map((name) => [name, ""])),
      stdin: "null",
      stdout: "null",
      stderr: "null",
      // Closing Armada's window must not close the browser.
      detached: true,
    }).spawn().unref();
    return true;
  } catch {
    return false;
  }
}

/** For good. It must come before the first request is answered. */
export function giveUpRunningPrograms(): void {
  Deno.permissions.revokeSync({ name: "run" });
}
