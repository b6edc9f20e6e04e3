import hostCss from "../../static/questions/host.css" with { type: "text" };
import panelCss from "../../static/questions/panel.css" with { type: "text" };
import panelJs from "../../static/questions/panel.js" with { type: "text" };
import shellSvg from "../../static/questions/shell.svg" with { type: "text" };

export const QUESTION_ASSETS: Record<string, string> = {
  "questions/host.css": hostCss,
  "questions/panel.css": panelCss,
  "questions/panel.js": panelJs,
  "questions/shell.svg": shellSvg,
};
