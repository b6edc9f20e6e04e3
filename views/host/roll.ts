import type { Player, PlayerId } from "../../game/player.ts";
import { nameOf } from "../format.ts";
import type { Language } from "../language.ts";
import { type Doing, renderDoing, type Status } from "../progress/doing.ts";
import { tellApart } from "../short_names.ts";
import { emblem, partsOf, type Regions, template } from "../template.ts";
import { TEXTS, type Texts } from "../texts.ts";
import source from "./roll.eta" with { type: "text" };
import faceSource from "./tile.eta" with { type: "text" };

type Action = keyof Texts["host"]["actions"];

export interface Attendee extends Doing {
  readonly player: Player;
  readonly crew?: Player;
  readonly pin?: string;
}

interface Tile extends Pick<Attendee, "status" | "pin"> {
  readonly id: PlayerId;
  /** What shows while it is closed. */
  readonly face: string;
  readonly actions: Action[];
}

/** A whole class list, and its guests. */
const MOST_LISTED = 250;

const roll = template<{
  t: Texts["host"];
  warnings: Texts["warnings"];
  heading: string;
  progress: string;
  counts: [Status, number][];
  tiles: Tile[];
  more: number;
}>(source);
const face = template<
  { id: PlayerId } & Record<"emblem" | "name" | "shortName" | "doing" | "alert", string>
>(faceSource);

/** Everyone at a glance. */
export function rollRegions(all: readonly Attendee[], language: Language): Regions {
  const { host: t, warnings, progress } = TEXTS[language];
  const connected = all.filter(({ status }) => status !== "missing" && status !== "cutOff");
  // Tiles keep their places, so that none moves under the pointer, until there are too many.
  const listed = all.length > MOST_LISTED ? [...new Set([...connected, ...all])] : all;
  const byStatus = Map.groupBy(all, ({ status }) => status);
  const shortened = tellApart(all.map(({ player }) => player));
  const tiles = listed.slice(0, MOST_LISTED)
    .map((attendee) => tileOf(attendee, shortened(attendee.player), language));
  const players = roll({
    progress: progress.live,
    t,
    warnings,
    heading: t.players({ connected: connected.length, all: all.length }),
    counts: (Object.keys(t.statuses) as Status[]).map((
      status,
    ) => [status, byStatus.get(status)?.length ?? 0]),
    tiles,
    more: Math.max(0, all.length - MOST_LISTED),
  });
  const faces = Object.fromEntries(tiles.map(({ id, face }) => [`tile-${id}`, face]));
  return { players, ...partsOf("players", faces) };
}

function tileOf(attendee: Attendee, short: Player, language: Language): Tile {
  const { player, status, pulse, crew, pin } = attendee;
  const t = TEXTS[language].host;
  const { id, kind, role, muted, removed } = player;
  const [isPerson, hasCome] = [kind === "person", status !== "missing"];
  const only = <Item>(wanted: boolean, item: Item): Item[] => wanted ? [item] : [];
  const tags = [...only(muted, t.muted), ...only(removed, t.removed), ...crew ? [crew.name] : []];
  return {
    id,
    face: face({
      id,
      emblem: emblem(player),
      name: nameOf(player, language),
      shortName: nameOf(short, language),
      doing: renderDoing(attendee, tags, language),
      alert: pulse?.alert ?? "",
    }),
    status,
    pin,
    actions: [
      ...only<Action>(hasCome && role === "pupil", "free"),
      ...only<Action>(isPerson, muted ? "unmute" : "mute"),
      ...only<Action>(isPerson && hasCome, "code"),
      removed ? "readmit" : "remove",
      ...only<Action>(role === "guest", "release"),
    ],
  };
}
