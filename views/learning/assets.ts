import { hash } from "node:crypto";
import plansCss from "../../static/learning/plans.css" with { type: "text" };

export const LEARNING_ASSETS: Record<string, string> = {
  "learning/plans.css": plansCss,
};

export const LEARNING_VERSION = hash("sha256", Object.values(LEARNING_ASSETS).join("")).slice(0, 8);

export function learningAsset(name: string): string {
  return `/static/${LEARNING_VERSION}/${name}`;
}
