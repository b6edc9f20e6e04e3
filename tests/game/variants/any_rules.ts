import * as fc from "fast-check";
import { Refusal } from "../../../game/refusal.ts";
import { RULE_SETS } from "../../../game/rules.ts";
import { ownRules } from "../../../game/variants/own.ts";

export const anyChoices = fc.record({
  size: fc.integer({ min: 6, max: 10 }),
  ships: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 10, size: "max" }),
  touching: fc.boolean(),
});

export const anyOwnRules = fc
  .tuple(fc.constantFrom(...Object.values(RULE_SETS)), anyChoices, fc.boolean())
  .map(([base, choices, extraShot]) => ownRules({ ...base, extraShot }, choices))
  .filter((rules) => !(rules instanceof Refusal));
