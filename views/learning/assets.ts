import { hash } from "node:crypto";
import plansCss from "../../static/learning/plans.css" with { type: "text" };
import questionCss from "../../static/learning/question.css" with { type: "text" };

export const LEARNING_ASSETS: Record<string, string> = {
  "learning/plans.css": plansCss,
  "learning/question.css": questionCss,
};

export const LEARNING_VERSION = hash("sha256", Object.values(LEARNING_ASSETS).join("")).slice(0, 8);

export function learningAsset(name: string): string {
  return `/static/${LEARNING_VERSION}/${name}`;
}
