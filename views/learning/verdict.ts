import { template } from "../template.ts";
import source from "./verdict.eta" with { type: "text" };

/** What a pupil is told of the cell that they chose, and the one way on from there. */
export const renderVerdict = template<{
  right: boolean;
  headline: string;
  lines: readonly string[];
  onward: { path: string; label: string };
}>(source);
