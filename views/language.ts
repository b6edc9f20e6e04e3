import * as catalogues from "./text/languages.ts";

export type Language = keyof typeof catalogues;
export const LANGUAGES = Object.keys(catalogues) as readonly Language[];

/** The language that the others are translated from, and that a visitor gets by default. */
export const SOURCE_LANGUAGE = "en" satisfies Language;

const BY_BROWSER_CODE = new Map(
  LANGUAGES.flatMap((language) =>
    catalogues[language].language.browserCodes.split(" ").map((code) => [code, language])
  ),
);

/** The language that the browser ranks highest among ours. */
export function preferredLanguage(acceptLanguage: string): Language {
  const wishes = acceptLanguage.toLowerCase().split(",").map((wish) => {
    const [tag = "", quality = "1"] = wish.split(/;\s*q=/);
    return { language: BY_BROWSER_CODE.get(tag.trim().split("-")[0]!), quality: Number(quality) };
  });
  return wishes.filter(({ language, quality }) => language && quality > 0)
    .sort((a, b) => b.quality - a.quality)[0]?.language ?? SOURCE_LANGUAGE;
}

/** The masthead has room for one button, which goes round all the languages. */
export function nextLanguage(language: Language): Language {
  return LANGUAGES[(LANGUAGES.indexOf(language) + 1) % LANGUAGES.length]!;
}
