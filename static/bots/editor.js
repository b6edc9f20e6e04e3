// The editor's buttons. A bot can stay in the league while its next version is watched and tested.
/// <reference types="./types.d.ts" />
import { code } from "./code.js";
import { clearOutput, showFault } from "./output.js";
import { setPaused, shotWanted } from "./pace.js";
import { part, valueOf } from "./page.js";
import { Run } from "./run.js";
import { awaitInSight, warmUp } from "./runtime.js";
import { save } from "./saving.js";

/** @type {Run | undefined} */
let trial;
/** @type {Run | undefined} */
let entry;
/** The run that the printing on show belongs to. @type {Run | undefined} */
let latest;

/** @param {Run} run */
function start(run) {
  latest = run;
  clearOutput();
  // First, in case the program takes the whole tab down with it.
  save();
  run.start(code.getValue());
}

/** @param {"watch" | "test"} kind */
function startTrial(kind) {
  trial?.end();
  setPaused(false);
  trial = new Run({
    path: "/bots/editor/trials",
    fields: { kind, rules: valueOf("rules") },
    panel: "trial-panel",
    prints: (/** @type {string} */ game) => game === "0",
    pace: kind === "watch" ? shotWanted : undefined,
    onBegin() {
      part("controls").hidden = false;
      part("pace").hidden = kind !== "watch";
      part("controls").scrollIntoView({ block: "nearest" });
    },
    onEnd: () => part("controls").hidden = true,
  });
  start(trial);
}

/** The program that is entered plays on until this one has loaded without a fault. */
function enter() {
  /** @type {Run} */
  const run = new Run({
    path: "/bots/editor/league",
    fields: {},
    panel: "league-panel",
    prints: () => latest === run,
    onBegin() {
      entry?.end();
      entry = run;
      part("league").hidden = false;
    },
    onEnd() {
      if (entry === run) part("league").hidden = true;
    },
  });
  start(run);
}

part("watch").addEventListener("click", () => startTrial("watch"));
part("test").addEventListener("click", () => startTrial("test"));
part("enter").addEventListener("click", enter);
part("stop").addEventListener("click", () => trial?.end());
part("leave").addEventListener("click", () => entry?.quit());
addEventListener("pagehide", () => entry?.quit());

awaitInSight(warmUp()).catch(showFault);
