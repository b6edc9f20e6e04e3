/** The language itself: its own name for itself, and the codes by which browsers ask for it. */
export const language = {
  name: "English",
  browserCodes: "en",
} as const;
