import battleCss from "../../../static/melee/battle.css" with { type: "text" };
import frontJs from "../../../static/melee/front.js" with { type: "text" };
import replayCss from "../../../static/melee/replay.css" with { type: "text" };
import tableCss from "../../../static/melee/table.css" with { type: "text" };

export const MELEE_ASSETS: Record<string, string> = {
  "melee/melee.css": [tableCss, battleCss].join("\n"),
  "melee/replay.css": replayCss,
  "melee/front.js": frontJs,
};
