/** Every way to say no, grouped by cause. Bots receive these codes, so they never change. */
export const REFUSALS = {
  badInput: [
    "bad-cell",
    "bad-ship",
    "wrong-ships",
    "off-board",
    "overlapping",
    "touching",
    "bad-opponent",
    "bad-rules",
    "bad-clock",
    "clock-required",
    "bad-version",
    "bad-field",
    "bad-body",
    "bad-time",
    "name-empty",
    "name-too-long",
    "text-empty",
    "text-too-long",
    "wrong-code",
    "not-confirmed",
  ],
  stateOfPlay: [
    "name-taken",
    "name-reserved",
    "seat-taken",
    "already-joined",
    "clock-running",
    "opponent-busy",
    "came-late",
    "page-outdated",
    "fleet-locked",
    "fleet-incomplete",
    "none-left",
    "no-ship-there",
    "no-completion",
    "no-last-fleet",
    "not-your-turn",
    "stale-turn",
    "already-fired",
    "known-water",
    "match-over",
    "match-running",
    "cannot-claim",
    "no-coach",
    "no-rematch",
    "chat-closed",
    "phrases-only",
    "muted",
    "no-tournament",
    "tournament-running",
    "not-eligible",
    "unreadable-match",
    "game-over",
    "sailing",
    "out-of-reach",
    "boat-full",
  ],
  forbidden: [
    "not-named",
    "not-seated",
    "not-host",
    "link-used",
    "wrong-host-code",
    "foreign-origin",
    "prefetched",
    "admissions-closed",
    "removed",
  ],
  missing: ["no-such-match", "no-such-player", "no-such-page"],
  badJson: ["bad-json"],
  unidentified: ["bad-token"],
  wrongMethod: ["wrong-method"],
  tooLarge: ["body-too-large"],
  tooMany: [
    "too-fast",
    "too-many-matches",
    "too-many-sockets",
    "too-many-players",
    "too-many-host-codes",
  ],
  unavailable: ["not-saved"],
} as const;

export type RefusalCause = keyof typeof REFUSALS;
export type RefusalCode = typeof REFUSALS[RefusalCause][number];

/** Returned, never thrown: exceptions are for bugs and failing disks. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    /** The offending value or the limit passed, for the message. */
    readonly detail: string = "",
  ) {}
}

/** What an action that gives nothing back returns: why it was refused, if it was. */
export type MaybeRefusal = Refusal | undefined;
