import battleCss from "../../../static/melee/battle.css" with { type: "text" };
import frontJs from "../../../static/melee/front.js" with { type: "text" };
import tableCss from "../../../static/melee/table.css" with { type: "text" };

export const MELEE_ASSETS: Record<string, string> = {
  "melee/melee.css": [tableCss, battleCss].join("\n"),
  "melee/front.js": frontJs,
};
