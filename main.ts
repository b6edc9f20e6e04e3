import { giveUpRunningPrograms } from "./cli/browser.ts";
import { startAtDesktop } from "./cli/desktop.ts";
import { parseFlags, USAGE } from "./cli/flags.ts";
import { giveUp } from "./cli/give_up.ts";
import { serve } from "./cli/serve.ts";
import { setPassword } from "./cli/set_password.ts";
import { VERSION } from "./views/lan/lan.ts";

try {
  const flags = parseFlags(Deno.args, Deno.stdin.isTerminal() && Deno.stdout.isTerminal());
  if (flags.mode === "help") console.log(USAGE);
  else if (flags.mode === "version") console.log(`Armada ${VERSION}`);
  else if (flags.mode === "desktop" || flags.mode === "join") await startAtDesktop(flags);
  else {
    giveUpRunningPrograms();
    await (flags.mode === "serve" ? serve(flags) : setPassword(flags));
  }
} catch (error) {
  giveUp(error);
}
