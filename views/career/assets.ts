import anchor from "../../static/career/emblems/anchor.svg" with { type: "text" };
import cat from "../../static/career/emblems/cat.svg" with { type: "text" };
import crab from "../../static/career/emblems/crab.svg" with { type: "text" };
import dragon from "../../static/career/emblems/dragon.svg" with { type: "text" };
import flame from "../../static/career/emblems/flame.svg" with { type: "text" };
import jellyfish from "../../static/career/emblems/jellyfish.svg" with { type: "text" };
import lightning from "../../static/career/emblems/lightning.svg" with { type: "text" };
import octopus from "../../static/career/emblems/octopus.svg" with { type: "text" };
import parrot from "../../static/career/emblems/parrot.svg" with { type: "text" };
import penguin from "../../static/career/emblems/penguin.svg" with { type: "text" };
import pufferfish from "../../static/career/emblems/pufferfish.svg" with { type: "text" };
import robot from "../../static/career/emblems/robot.svg" with { type: "text" };
import shark from "../../static/career/emblems/shark.svg" with { type: "text" };
import skull from "../../static/career/emblems/skull.svg" with { type: "text" };
import starfish from "../../static/career/emblems/starfish.svg" with { type: "text" };
import turtle from "../../static/career/emblems/turtle.svg" with { type: "text" };
import whale from "../../static/career/emblems/whale.svg" with { type: "text" };
import careerCss from "../../static/career/career.css" with { type: "text" };
import profileCss from "../../static/career/profile.css" with { type: "text" };
import medalsSvg from "../../static/career/medals.svg" with { type: "text" };
import ranksSvg from "../../static/career/ranks.svg" with { type: "text" };
import type { Emblem } from "../../game/career/emblems.ts";

/** Each is a file of its own, so that a page loads only those that it shows. */
const EMBLEM_SVGS: Record<Emblem | "robot", string> = {
  anchor,
  cat,
  crab,
  dragon,
  flame,
  jellyfish,
  lightning,
  octopus,
  parrot,
  penguin,
  pufferfish,
  robot,
  shark,
  skull,
  starfish,
  turtle,
  whale,
};

export const CAREER_ASSETS: Record<string, string> = {
  "career/career.css": careerCss,
  "career/profile.css": profileCss,
  "career/medals.svg": medalsSvg,
  "career/ranks.svg": ranksSvg,
  ...Object.fromEntries(
    Object.entries(EMBLEM_SVGS).map(([name, svg]) => [`career/emblems/${name}.svg`, svg]),
  ),
};
