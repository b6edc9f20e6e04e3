import admiralSvg from "../../static/rivals/admiral.svg" with { type: "text" };
import cadetSvg from "../../static/rivals/cadet.svg" with { type: "text" };
import captainSvg from "../../static/rivals/captain.svg" with { type: "text" };
import ensignSvg from "../../static/rivals/ensign.svg" with { type: "text" };
import gunnerSvg from "../../static/rivals/gunner.svg" with { type: "text" };
import hunterSvg from "../../static/rivals/hunter.svg" with { type: "text" };
import navigatorSvg from "../../static/rivals/navigator.svg" with { type: "text" };
import rivalsCss from "../../static/rivals/rivals.css" with { type: "text" };

export const RIVAL_ASSETS: Record<string, string> = {
  "rivals/rivals.css": rivalsCss,
  "rivals/admiral.svg": admiralSvg,
  "rivals/cadet.svg": cadetSvg,
  "rivals/captain.svg": captainSvg,
  "rivals/ensign.svg": ensignSvg,
  "rivals/gunner.svg": gunnerSvg,
  "rivals/hunter.svg": hunterSvg,
  "rivals/navigator.svg": navigatorSvg,
};
