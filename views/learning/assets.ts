import plansCss from "../../static/learning/plans.css" with { type: "text" };
import progressCss from "../../static/learning/progress.css" with { type: "text" };
import questionCss from "../../static/learning/question.css" with { type: "text" };

export const LEARNING_ASSETS: Record<string, string> = {
  "learning/plans.css": plansCss,
  "learning/progress.css": progressCss,
  "learning/question.css": questionCss,
};
