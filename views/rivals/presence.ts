// The rival on a match's page. For a seat that is not the computer's, all of it is empty.
import type { LevelName } from "../../game/ai/levels.ts";
import type { Seat } from "../../game/seat.ts";
import type { PageData } from "../match/page_data.ts";
import { swap, template } from "../template.ts";
import { type Mood, portrait, portraitChange } from "./portrait.ts";
import speechSource from "./speech.eta" with { type: "text" };
import { lineOf, reactionOf } from "./voice.ts";

const speech = template<{ id: string; line: string }>(speechSource);

interface Rival {
  readonly level: LevelName;
  readonly mood: Mood;
  readonly line: string;
}

function rivalAt(data: PageData, seat: Seat): Rival | undefined {
  const { setup, position, players, language } = data;
  const player = players[seat];
  // Its moods and its lines are about one opponent, so in a melee it keeps a straight face.
  if (player?.kind !== "computer" || setup.melee) return undefined;
  const level = player.name as LevelName;
  const reaction = reactionOf(position, seat, setup.rules);
  // It speaks to its opponent, not to those who watch.
  const line = data.seat === null ? "" : lineOf(reaction, level, setup.code, language);
  return { level, mood: reaction.mood, line };
}

export function rivalFace(data: PageData, seat: Seat): string {
  const rival = rivalAt(data, seat);
  if (rival) return portrait(rival.level, rival.mood, `mood-${seat}`);
  const player = data.players[seat];
  return player?.kind === "computer" ? portrait(player.name as LevelName) : "";
}

export function rivalLine(data: PageData, seat: Seat): string {
  const rival = rivalAt(data, seat);
  return rival ? speech({ id: `speech-${seat}`, line: rival.line }) : "";
}

export function rivalChanges(old: PageData, now: PageData, seat: Seat): string {
  const [was, is] = [rivalAt(old, seat), rivalAt(now, seat)];
  if (!was || !is) return "";
  const face = was.mood === is.mood ? "" : portraitChange(is.level, is.mood, `mood-${seat}`);
  return was.line === is.line ? face : face + swap(`speech-${seat}`, rivalLine(now, seat));
}
