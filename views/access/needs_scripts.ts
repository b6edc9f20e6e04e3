import type { PageData } from "../match/page_data.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./needs_scripts.eta" with { type: "text" };

const notice = template<{ t: Texts["access"]; code: string }>(source);

/**
 * Takes the place of a match at one screen where scripts are off. Back can show a page as it was
 * left, and only a script can take the fleet out of it first.
 */
export function refuseWithoutScripts({ setup, position, seat, language }: PageData): string {
  const holdsFleets = setup.oneScreen && seat !== null && position.phase !== "over";
  return holdsFleets ? notice({ t: TEXTS[language].access, code: setup.code }) : "";
}
