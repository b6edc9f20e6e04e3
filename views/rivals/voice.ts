// What a rival feels and says. It is worked out from the position, which anyone may know, so it can
// give nothing away, needs no storing, and is the same after a reload.
import type { LevelName } from "../../game/ai/levels.ts";
import { playsOf } from "../../game/plays/play.ts";
import type { Position } from "../../game/position.ts";
import { seededRandom, shuffled } from "../../game/random.ts";
import { fleetSize, type Rules } from "../../game/rules.ts";
import type { Seat } from "../../game/seat.ts";
import type { Language } from "../language.ts";
import { TEXTS } from "../texts.ts";
import type { Mood } from "./portrait.ts";

/** For each thing that can happen to a rival: its face, and on which occasions it speaks, from 0. */
const EVENTS = {
  hello: { mood: "calm", spokenOn: [0] },
  hit: { mood: "happy", spokenOn: [0, 4, 8] },
  sinks: { mood: "happy", spokenOn: [0, 2, 5] },
  miss: { mood: "calm", spokenOn: [3, 14, 28] },
  hurt: { mood: "worried", spokenOn: [0, 4, 8] },
  wrecked: { mood: "shocked", spokenOn: [0, 2, 5] },
  lastShip: { mood: "worried", spokenOn: [0] },
  closing: { mood: "happy", spokenOn: [0] },
  won: { mood: "happy", spokenOn: [0] },
  lost: { mood: "shocked", spokenOn: [0] },
  stopped: { mood: "calm", spokenOn: [0] },
} as const satisfies Record<string, { mood: Mood; spokenOn: readonly number[] }>;

type RivalEvent = keyof typeof EVENTS;

/** How many plays a reaction lasts. */
const LASTS = 5;

export interface Reaction {
  readonly mood: Mood;
  /** What it speaks of, and how often it has spoken of that before. */
  readonly speech?: { readonly event: RivalEvent; readonly before: number };
}

function reactTo(event: RivalEvent, occasion = 0): Reaction {
  const { mood, spokenOn } = EVENTS[event];
  const before = spokenOn.findIndex((each) => each === occasion);
  return before < 0 ? { mood } : { mood, speech: { event, before } };
}

export function reactionOf(position: Position, rival: Seat, rules: Rules): Reaction {
  const { outcome } = position;
  if (!outcome) return reactionInPlay(position, rival, rules);
  if (outcome.winner === null) return reactTo("stopped");
  if (outcome.winner !== rival) return reactTo("lost");
  return reactTo(outcome.reason === "sunk" || outcome.reason === "bell" ? "won" : "stopped");
}

function reactionInPlay(position: Position, rival: Seat, rules: Rules): Reaction {
  const occasions = new Map<RivalEvent, number>();
  const afloat = { own: fleetSize(rules), theirs: fleetSize(rules) };
  let [reaction, age] = [reactTo("hello"), 0];
  for (const { seat, shots } of playsOf(position)) {
    const fired = seat === rival;
    const sunk = shots.filter(({ result }) => result === "sunk").length;
    const left = afloat[fired ? "theirs" : "own"] -= sunk;
    if (++age >= LASTS) {
      reaction = { mood: afloat.own === 1 && afloat.theirs > 1 ? "worried" : "calm" };
    }

    let event: RivalEvent;
    if (sunk > 0 && left === 1) event = fired ? "closing" : "lastShip";
    else if (sunk > 0) event = fired ? "sinks" : "wrecked";
    else if (shots.some(({ result }) => result === "hit")) event = fired ? "hit" : "hurt";
    else if (fired && shots.length > 0) event = "miss";
    else continue;

    const occasion = occasions.get(event) ?? 0;
    occasions.set(event, occasion + 1);
    const next = reactTo(event, occasion);
    // Its own shots follow each other too fast for a line to be read, so they cut none short.
    const passes = !next.speech && fired && (event === "miss" || reaction.speech);
    if (!passes) [reaction, age] = [next, 0];
  }
  return reaction;
}

/** Each match deals the lines in an order of its own, and none comes twice. */
export function lineOf(
  { speech }: Reaction,
  level: LevelName,
  matchCode: string,
  language: Language,
): string {
  if (!speech) return "";
  const { voices, anyone } = TEXTS[language].rivals;
  const sources: Partial<Record<RivalEvent, readonly string[]>>[] = [voices[level], anyone];
  const lines = sources.flatMap((source) => source[speech.event] ?? []);
  const seed = [...matchCode + speech.event].reduce(
    (sum, sign) => 31 * sum + sign.charCodeAt(0) | 0,
    0,
  );
  return shuffled(lines, seededRandom(seed))[speech.before]!;
}
