import { hash } from "node:crypto";
import htmx from "htmx.org/dist/htmx.min.js" with { type: "text" };
import blastSvg from "../static/art/blast.svg" with { type: "text" };
import callingSvg from "../static/art/calling.svg" with { type: "text" };
import defeatSvg from "../static/art/defeat.svg" with { type: "text" };
import emblemSvg from "../static/art/emblem.svg" with { type: "text" };
import flame0Svg from "../static/art/flame0.svg" with { type: "text" };
import flame1Svg from "../static/art/flame1.svg" with { type: "text" };
import flame2Svg from "../static/art/flame2.svg" with { type: "text" };
import horizonSvg from "../static/art/horizon.svg" with { type: "text" };
import iconsSvg from "../static/art/icons.svg" with { type: "text" };
import pencilSvg from "../static/art/pencil.svg" with { type: "text" };
import rulesSvg from "../static/art/rules.svg" with { type: "text" };
import shipsSvg from "../static/art/ships.svg" with { type: "text" };
import victorySvg from "../static/art/victory.svg" with { type: "text" };
import waterSvg from "../static/art/water.svg" with { type: "text" };
import weaponsSvg from "../static/art/weapons.svg" with { type: "text" };
import wreckSvg from "../static/art/wreck.svg" with { type: "text" };
import tokensCss from "../static/css/tokens.css" with { type: "text" };
import baseCss from "../static/css/base.css" with { type: "text" };
import controlsCss from "../static/css/controls.css" with { type: "text" };
import frameCss from "../static/css/frame.css" with { type: "text" };
import gameFrameCss from "../static/css/game_frame.css" with { type: "text" };
import siteCss from "../static/css/site.css" with { type: "text" };
import shipsCss from "../static/css/ships.css" with { type: "text" };
import boardCss from "../static/css/board.css" with { type: "text" };
import matchCss from "../static/css/match.css" with { type: "text" };
import sideCss from "../static/css/side.css" with { type: "text" };
import bannerCss from "../static/css/banner.css" with { type: "text" };
import effectsCss from "../static/css/effects.css" with { type: "text" };
import placingCss from "../static/css/placing.css" with { type: "text" };
import chatCss from "../static/css/chat.css" with { type: "text" };
import phoneCss from "../static/css/phone.css" with { type: "text" };
import uprightCss from "../static/css/upright.css" with { type: "text" };
import sidewaysCss from "../static/css/sideways.css" with { type: "text" };
import accessCss from "../static/access/access.css" with { type: "text" };
import axesCss from "../static/css/axes.css" with { type: "text" };
import turnsCss from "../static/css/turns.css" with { type: "text" };
import oneScreenCss from "../static/css/one_screen.css" with { type: "text" };
import reviewCss from "../static/css/review.css" with { type: "text" };
import classCss from "../static/css/class.css" with { type: "text" };
import classListCss from "../static/css/class_list.css" with { type: "text" };
import hostCss from "../static/css/host.css" with { type: "text" };
import projectorCss from "../static/css/projector.css" with { type: "text" };
import noScriptsCss from "../static/css/no_scripts.css" with { type: "text" };
import alertsJs from "../static/js/alerts.js" with { type: "text" };
import ambienceJs from "../static/js/ambience.js" with { type: "text" };
import amendJs from "../static/js/amend.js" with { type: "text" };
import boardJs from "../static/js/board.js" with { type: "text" };
import callsJs from "../static/js/calls.js" with { type: "text" };
import chatJs from "../static/js/chat.js" with { type: "text" };
import clockJs from "../static/js/clock.js" with { type: "text" };
import connectionJs from "../static/js/connection.js" with { type: "text" };
import domJs from "../static/js/dom.js" with { type: "text" };
import effectsJs from "../static/js/effects.js" with { type: "text" };
import gesturesJs from "../static/js/gestures.js" with { type: "text" };
import liveJs from "../static/js/live.js" with { type: "text" };
import mainJs from "../static/js/main.js" with { type: "text" };
import matchJs from "../static/js/match.js" with { type: "text" };
import momentsJs from "../static/js/moments.js" with { type: "text" };
import oneScreenJs from "../static/js/one_screen.js" with { type: "text" };
import orderJs from "../static/js/order.js" with { type: "text" };
import pencilJs from "../static/js/pencil.js" with { type: "text" };
import placingJs from "../static/js/placing.js" with { type: "text" };
import reviewJs from "../static/js/review.js" with { type: "text" };
import soundJs from "../static/js/sound.js" with { type: "text" };
import turnsJs from "../static/js/turns.js" with { type: "text" };
import doorstepCss from "../static/lan/doorstep.css" with { type: "text" };
import joiningCss from "../static/lan/joining.css" with { type: "text" };
import { ARCADE_ASSETS } from "./arcade/assets.ts";
import { CAREER_ASSETS } from "./career/assets.ts";
import { LEARNING_ASSETS } from "./learning/assets.ts";
import { MELEE_ASSETS } from "./match/melee/assets.ts";
import { QUESTION_ASSETS } from "./questions/assets.ts";
import { RIVAL_ASSETS } from "./rivals/assets.ts";

/** Imported as text, so that they are found from any folder and travel inside an executable. */
const SOURCES = {
  "css/armada.css": [
    tokensCss,
    baseCss,
    controlsCss,
    frameCss,
    gameFrameCss,
    siteCss,
    doorstepCss,
    shipsCss,
    boardCss,
    matchCss,
    sideCss,
    bannerCss,
    effectsCss,
    placingCss,
    chatCss,
    phoneCss,
    uprightCss,
    sidewaysCss,
  ].join("\n"),
  "css/access.css": accessCss,
  "css/axes.css": axesCss,
  "css/turns.css": turnsCss,
  "css/one_screen.css": oneScreenCss,
  "css/review.css": reviewCss,
  "css/class.css": classCss,
  "css/class_list.css": classListCss,
  "lan/joining.css": joiningCss,
  "css/host.css": hostCss,
  "css/projector.css": projectorCss,
  "css/no_scripts.css": noScriptsCss,
  "art/blast.svg": blastSvg,
  "art/calling.svg": callingSvg,
  "art/defeat.svg": defeatSvg,
  "art/emblem.svg": emblemSvg,
  "art/flame0.svg": flame0Svg,
  "art/flame1.svg": flame1Svg,
  "art/flame2.svg": flame2Svg,
  "art/horizon.svg": horizonSvg,
  "art/icons.svg": iconsSvg,
  "art/pencil.svg": pencilSvg,
  "art/rules.svg": rulesSvg,
  "art/ships.svg": shipsSvg,
  "art/victory.svg": victorySvg,
  "art/water.svg": waterSvg,
  "art/weapons.svg": weaponsSvg,
  "art/wreck.svg": wreckSvg,
  "js/alerts.js": alertsJs,
  "js/ambience.js": ambienceJs,
  "js/amend.js": amendJs,
  "js/board.js": boardJs,
  "js/calls.js": callsJs,
  "js/chat.js": chatJs,
  "js/clock.js": clockJs,
  "js/connection.js": connectionJs,
  "js/dom.js": domJs,
  "js/effects.js": effectsJs,
  "js/gestures.js": gesturesJs,
  "js/live.js": liveJs,
  "js/main.js": mainJs,
  "js/match.js": matchJs,
  "js/moments.js": momentsJs,
  "js/one_screen.js": oneScreenJs,
  "js/order.js": orderJs,
  "js/pencil.js": pencilJs,
  "js/placing.js": placingJs,
  "js/review.js": reviewJs,
  "js/sound.js": soundJs,
  "js/turns.js": turnsJs,
  ...RIVAL_ASSETS,
  ...MELEE_ASSETS,
  ...ARCADE_ASSETS,
  ...CAREER_ASSETS,
  ...QUESTION_ASSETS,
  ...LEARNING_ASSETS,
};

/** Comments on lines of their own, and indentation: a tenth of a first visit, even compressed. */
const FOR_READERS = /^[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/)[^])*\*\/)\n|^[ \t]+/gm;

/** White space round a style sheet's punctuation. Before a colon it would mean something. */
const LOOSE_IN_CSS = /;?\s*(\})\s*|\s*([{;])\s*|([:,])\s+/g;

function compact(name: string, text: string): string {
  const bare = text.replace(FOR_READERS, "");
  return name.endsWith(".css") ? bare.replace(LOOSE_IN_CSS, "$1$2$3") : bare;
}

export const ASSETS: ReadonlyMap<string, string> = new Map([
  ...Object.entries(SOURCES).map(([name, text]) => [name, compact(name, text)] as const),
  ["js/htmx.js", htmx],
]);

/** One version for all, so that style sheets and modules can name each other by relative paths. */
export const ASSETS_VERSION = hash("sha256", [...ASSETS.values()].join("")).slice(0, 8);

export function asset(name: string): string {
  if (!ASSETS.has(name)) throw new Error(`There is no asset ${name}`);
  return `/static/${ASSETS_VERSION}/${name}`;
}
