import type { LiveView } from "../../game/live_view.ts";
import { renderChat } from "../../views/match/chat.ts";
import type { PageData } from "../../views/match/page_data.ts";
import type { Viewer } from "../http/context.ts";

/** `origin` begins the link that an offer shows. */
export function pageDataOf(
  { room, player, language }: Viewer,
  view: LiveView,
  origin: string,
): PageData {
  const heat = view.position.coaching && view.seat === 0 ? room.reviews.heat(view) : undefined;
  return { ...view, viewer: player, language, origin, heat };
}

/** Empty for those who may not read it. */
export function chatOf({ room, player, language }: Viewer, code: string, typed = ""): string {
  const messages = player === null ? null : room.chat.read(player, code);
  if (player === null || !messages) return "";
  return renderChat({
    code,
    reader: room.players.get(player),
    mode: room.settings.current.chat,
    messages,
    playerOf: room.players.get,
    typed,
  }, language);
}
