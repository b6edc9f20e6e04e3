/** Advice for a beginner's program, added to the refusal's own message. */
export const botErrors = {
  "bad-fleet": 'Good ones: {example} for sea, "{classic}" for classic, or "random".',
  "bad-cell": "Send {example}.",
  "bad-volley": 'Send as many cells as "volley" says, like {example}.',
  "bad-opponent": "Send {example}.",
  "name-empty": "Send {example}.",
  "lesson-code-needed": 'Send it as "code" to POST /api/v1/lesson.',
  "not-your-turn":
    'Fire when "turn" equals your "seat". GET /api/v1/matches/CODE?after=VERSION waits for the next change.',
  "already-fired": `The cells still open are "." on the other player's "board".`,
  "known-water": `The cells still open are "." on the other player's "board".`,
  "no-weapon": 'Your "weapons" lists those that are left.',
  "match-over": 'Stop when "phase" is "over".',
  "no-such-match": 'Use the "code" that POST /api/v1/matches gave you, like K7QM.',
  "no-such-page": "The page /bots lists every call, like POST /api/v1/matches.",
  "too-many-matches": "GET /api/v1/me lists them; POST /api/v1/matches/CODE/resign ends one.",
} as const;
