import type { ChatMessage, ChatMode, Phrase } from "../../game/chat.ts";
import type { Player, PlayerId } from "../../game/player.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./chat.eta" with { type: "text" };

export interface ChatData {
  readonly code: string;
  readonly reader: Player;
  readonly mode: ChatMode;
  /** Newest first. */
  readonly messages: readonly ChatMessage[];
  readonly playerOf: (id: PlayerId) => Player;
  /** Whether more than one other may write, so that a line needs its author even in passing. */
  readonly crowded: boolean;
  /** A message that was refused, to be put back in the box. */
  readonly typed: string;
}

interface Line {
  readonly id: number;
  readonly own: boolean;
  readonly author: Player;
  readonly name: string;
  readonly text: string;
}

const chat = template<{
  t: Texts["match"];
  path: string;
  mode: ChatMode;
  closed: string;
  phrases: Record<Phrase, string>;
  lines: Line[];
  /** The opponent's latest, which shows for a moment while the drawer is shut. */
  heard: Line | undefined;
  crowded: boolean;
  typed: string;
}>(source);

export function textOf({ text, isPhrase }: ChatMessage, language: Language): string {
  return isPhrase ? TEXTS[language].game.phrases[text as Phrase] : text;
}

export function renderChat(data: ChatData, language: Language): string {
  const lines = data.messages.toReversed().map((message) => ({
    id: message.id,
    own: message.author === data.reader.id,
    author: data.playerOf(message.author),
    name: nameOf(data.playerOf(message.author), language),
    text: textOf(message, language),
  }));
  return chat({
    t: TEXTS[language].match,
    path: `/matches/${data.code}`,
    mode: data.reader.muted ? "off" : data.mode,
    closed: data.reader.muted ? TEXTS[language].refusals.muted : TEXTS[language].match.chatOff,
    phrases: TEXTS[language].game.phrases,
    lines,
    heard: lines.findLast(({ own }) => !own),
    crowded: data.crowded,
    typed: data.typed,
  });
}
