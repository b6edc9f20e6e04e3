import type { Question } from "../../game/bots/turn.ts";
import type { RequestContext } from "../http/context.ts";
import { html } from "../http/respond.ts";

/**
 * What the editor's page is to do next. It knows no rule: it shows the panel, puts the questions to
 * the program, and posts the answers to `next`, one on each line. Without `next` the run is over.
 */
export interface Step {
  readonly panel: string;
  readonly questions?: readonly Question[];
  /** How long to wait before going on. */
  readonly pauseMs?: number;
  readonly next?: string;
  /** Where to post if the run ends early, with the game at fault if there is one. */
  readonly quit?: string;
  /** What the program did wrong, and in which game. */
  readonly fault?: { readonly message: string; readonly game?: string };
}

/** Sent as fragments are, and so compressed: a round of a test is 18 KB of dots. */
export function sendStep(request: RequestContext, step: Step): Response {
  return html(request, JSON.stringify(step), 200, { "content-type": "application/json" });
}
