// The question on a match's page. A match that was made with no questions on has none of this.
import type { LiveView } from "../../game/live_view.ts";
import { Refusal } from "../../game/refusal.ts";
import type { Topic } from "../../live/runtime/hub.ts";
import type { Cancel } from "../../live/runtime/time.ts";
import { renderPanel, withPanel } from "../../views/questions/panel.ts";
import type { Page } from "../../views/site/layout.ts";
import type { Regions } from "../../views/template.ts";
import type { Viewer } from "../http/context.ts";
import { alongWith, type Feed, regionFeed } from "../push/feed.ts";

/** `draw` is given what stands beside the boards. */
export function withQuestion(
  { room, player, language }: Viewer,
  view: LiveView,
  draw: (beside: string) => Page,
): Page {
  if (!view.setup.questions || player === null) return draw("");
  const asking = room.quiz.show(player, view.setup.code);
  return withPanel(draw(renderPanel(view, asking, language)), view, asking);
}

export function questionFeeds(viewer: Viewer, { setup }: LiveView): Feed[] {
  return setup.questions && viewer.player !== null ? [questionFeed(viewer, setup.code)] : [];
}

/** For a viewer who has a name. */
export function questionFeed({ room, player, language }: Viewer, code: string): Feed {
  let redraw: (() => void) | undefined;
  let cancelTimer: Cancel | undefined;
  function render(): Regions {
    const view = room.matches.view(player, code);
    if (view instanceof Refusal) return {};
    const asking = room.quiz.show(player!, code);
    // Nothing happens in the room when a correction's time is up.
    cancelTimer?.();
    cancelTimer = redraw && asking?.correction && room.time.after(asking.correction.msLeft, redraw);
    return { quiz: renderPanel(view, asking, language) };
  }
  const topics: Topic[] = [`match:${code}`, `answers:${player!}`, "settings"];
  return alongWith(regionFeed(room, topics, render, 0), (changed) => {
    redraw = changed;
    return () => {
      redraw = undefined;
      cancelTimer?.();
    };
  });
}
