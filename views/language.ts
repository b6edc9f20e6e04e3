export const LANGUAGES = ["en", "id"] as const;
export type Language = typeof LANGUAGES[number];

/** One subject's text in every language. Indonesian must have the shape of English to compile. */
export function catalogue<Text>(en: Text, id: NoInfer<Text>): Readonly<Record<Language, Text>> {
  return { en, id };
}

/** The language that the browser ranks highest among ours; English if it names neither. */
export function preferredLanguage(acceptLanguage: string): Language {
  const wishes = acceptLanguage.toLowerCase().split(",").map((wish) => {
    const [tag = "", quality = "1"] = wish.split(/;\s*q=/);
    // Older Android phones still send Indonesian's former code, "in".
    const code = tag.trim().split("-")[0]!.replace(/^in$/, "id");
    return { language: LANGUAGES.find((ours) => ours === code), quality: Number(quality) };
  });
  return wishes.filter(({ language, quality }) => language && quality > 0)
    .sort((a, b) => b.quality - a.quality)[0]?.language ?? "en";
}
