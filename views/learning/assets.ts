import plansCss from "../../static/learning/plans.css" with { type: "text" };
import questionCss from "../../static/learning/question.css" with { type: "text" };

export const LEARNING_ASSETS: Record<string, string> = {
  "learning/plans.css": plansCss,
  "learning/question.css": questionCss,
};
