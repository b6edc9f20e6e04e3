import battleCss from "../../../static/melee/battle.css" with { type: "text" };
import cardsCss from "../../../static/melee/cards.css" with { type: "text" };
import frontJs from "../../../static/melee/front.js" with { type: "text" };
import replayCss from "../../../static/melee/replay.css" with { type: "text" };
import tableCss from "../../../static/melee/table.css" with { type: "text" };
import veilCss from "../../../static/melee/veil.css" with { type: "text" };
import watchingCss from "../../../static/melee/watching.css" with { type: "text" };
import windowsCss from "../../../static/melee/windows.css" with { type: "text" };

export const MELEE_ASSETS: Record<string, string> = {
  "melee/melee.css": [tableCss, battleCss, cardsCss, veilCss, watchingCss, windowsCss].join("\n"),
  "melee/replay.css": replayCss,
  "melee/front.js": frontJs,
};
