import type { Player, PlayerId } from "../../game/player.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { tellApart } from "../short_names.ts";
import { emblem, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./roll.eta" with { type: "text" };

export type Status = keyof Texts["host"]["statuses"];
type Action = keyof Texts["host"]["actions"];

export interface Attendee {
  readonly player: Player;
  readonly status: Status;
  readonly crew?: Player;
  readonly pin?: string;
}

interface Tile extends Pick<Attendee, "status" | "pin"> {
  readonly id: PlayerId;
  readonly emblem: string;
  readonly name: string;
  readonly shortName: string;
  readonly tags: string[];
  readonly actions: Action[];
}

/** A whole class list, and its guests. */
const MOST_LISTED = 250;

const roll = template<{
  t: Texts["host"];
  warnings: Texts["warnings"];
  heading: string;
  counts: [Status, number][];
  tiles: Tile[];
  more: number;
}>(source);

/** Everyone at a glance. */
export function renderRoll(all: readonly Attendee[], language: Language): string {
  const { host: t, warnings } = TEXTS[language];
  const connected = all.filter(({ status }) => status !== "missing" && status !== "cutOff");
  // Tiles keep their places, so that none moves under the pointer, until there are too many.
  const listed = all.length > MOST_LISTED ? [...new Set([...connected, ...all])] : all;
  const byStatus = Map.groupBy(all, ({ status }) => status);
  const shortened = tellApart(all.map(({ player }) => player));
  return roll({
    t,
    warnings,
    heading: t.players({ connected: connected.length, all: all.length }),
    counts: (Object.keys(t.statuses) as Status[]).map((
      status,
    ) => [status, byStatus.get(status)?.length ?? 0]),
    tiles: listed.slice(0, MOST_LISTED).map((attendee) =>
      tileOf(attendee, shortened(attendee.player), language)
    ),
    more: Math.max(0, all.length - MOST_LISTED),
  });
}

function tileOf({ player, status, crew, pin }: Attendee, short: Player, language: Language): Tile {
  const t = TEXTS[language].host;
  const { id, kind, role, muted, removed } = player;
  const [isPerson, hasCome] = [kind === "person", status !== "missing"];
  const only = <Item>(wanted: boolean, item: Item): Item[] => wanted ? [item] : [];
  return {
    id,
    emblem: emblem(player),
    name: nameOf(player, language),
    shortName: nameOf(short, language),
    status,
    pin,
    tags: [...only(muted, t.muted), ...only(removed, t.removed), ...crew ? [crew.name] : []],
    actions: [
      ...only<Action>(hasCome && role === "pupil", "free"),
      ...only<Action>(isPerson, muted ? "unmute" : "mute"),
      ...only<Action>(isPerson && hasCome, "code"),
      removed ? "readmit" : "remove",
      ...only<Action>(role === "guest", "release"),
    ],
  };
}
