export const language = {
  name: "Bahasa Indonesia",
  // Older Android phones still send the former code, "in".
  browserCodes: "id in",
} as const;
