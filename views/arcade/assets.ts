import baySvg from "../../static/arcade/bay.svg" with { type: "text" };
import cabinetCss from "../../static/arcade/cabinet.css" with { type: "text" };
import cargoSvg from "../../static/arcade/cargo.svg" with { type: "text" };
import ferrySvg from "../../static/arcade/ferry.svg" with { type: "text" };
import hallCss from "../../static/arcade/hall.css" with { type: "text" };
import harbourSvg from "../../static/arcade/harbour.svg" with { type: "text" };
import helmJs from "../../static/arcade/helm.js" with { type: "text" };
import lifebuoySvg from "../../static/arcade/lifebuoy.svg" with { type: "text" };
import motionJs from "../../static/arcade/motion.js" with { type: "text" };
import puzzleCss from "../../static/arcade/puzzle.css" with { type: "text" };
import puzzleJs from "../../static/arcade/puzzle.js" with { type: "text" };
import riverCss from "../../static/arcade/river.css" with { type: "text" };
import riverJs from "../../static/arcade/river.js" with { type: "text" };
import stageJs from "../../static/arcade/stage.js" with { type: "text" };
import suppliesCss from "../../static/arcade/supplies.css" with { type: "text" };
import suppliesJs from "../../static/arcade/supplies.js" with { type: "text" };
import suppliesSvg from "../../static/arcade/supplies.svg" with { type: "text" };
import swellSvg from "../../static/arcade/swell.svg" with { type: "text" };
import tenderSvg from "../../static/arcade/tender.svg" with { type: "text" };
import valleySvg from "../../static/arcade/valley.svg" with { type: "text" };

export const ARCADE_ASSETS: Record<string, string> = {
  "arcade/arcade.css": [hallCss, cabinetCss, puzzleCss, riverCss, suppliesCss].join("\n"),
  "arcade/bay.svg": baySvg,
  "arcade/cargo.svg": cargoSvg,
  "arcade/ferry.svg": ferrySvg,
  "arcade/harbour.svg": harbourSvg,
  "arcade/lifebuoy.svg": lifebuoySvg,
  "arcade/supplies.svg": suppliesSvg,
  "arcade/swell.svg": swellSvg,
  "arcade/tender.svg": tenderSvg,
  "arcade/valley.svg": valleySvg,
  "arcade/helm.js": helmJs,
  "arcade/motion.js": motionJs,
  "arcade/puzzle.js": puzzleJs,
  "arcade/river.js": riverJs,
  "arcade/stage.js": stageJs,
  "arcade/supplies.js": suppliesJs,
};
