import { Refusal } from "./refusal.ts";

const MAX_NAME_LENGTH = 24;
const MAX_MESSAGE_LENGTH = 300;

/** Room for Thai, Devanagari or a joined emoji, but not for a tower of accents. */
const MAX_UNITS_PER_LETTER = 8;

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}]/gu;

/** Controls, and the marks that would reverse the text around a name. Joiners spell, and stay. */
const DISRUPTIVE = /[\p{Cc}\p{Bidi_Control}\u200b\ufeff]/gu;

/** Braille's blank is no white space to Unicode, but it is to a reader. */
const BLANKS = /[\s\u2800]+/g;

const ACCENTS = /[\p{M}\uff9e\uff9f]{8,}/gu;

/** Sorting accents takes quadratic time, so a tower is parted, as in Unicode's stream-safe form. */
export function normalized(text: string, form: "NFC" | "NFD" | "NFKC"): string {
  const parted = (tower: string): string =>
    tower.replace(/[^\u034f]{30}(?=[^\u034f])/gu, "$&\u034f");
  return text.replace(ACCENTS, parted).normalize(form);
}

export function tidy(text: string): string {
  const plain = text.toWellFormed().replace(/[\t-\r]/g, " ").replace(DISRUPTIVE, "");
  return normalized(plain, "NFC").replace(BLANKS, " ").trim();
}

/** Equal for names that differ only in case, Unicode form or invisible characters. */
export function nameKey(name: string): string {
  // Going through upper case folds ß with ss and ς with σ.
  return tidy(normalized(name.replace(INVISIBLE, ""), "NFKC"))
    .toLowerCase().toUpperCase().toLowerCase().normalize("NFKC");
}

function isLongerThan(text: string, letters: number): boolean {
  if (text.length <= letters) return false;
  if (text.length > letters * MAX_UNITS_PER_LETTER) return true;
  return !Iterator.from(new Intl.Segmenter().segment(text)).drop(letters).next().done;
}

export function parseName(typed: string, most = MAX_NAME_LENGTH): string | Refusal {
  const name = tidy(typed);
  if (nameKey(name) === "") return new Refusal("name-empty");
  return isLongerThan(name, most) ? new Refusal("name-too-long", String(most)) : name;
}

export function parseMessage(typed: string): string | Refusal {
  const message = tidy(typed);
  if (message.replace(INVISIBLE, "").trim() === "") return new Refusal("text-empty");
  if (isLongerThan(message, MAX_MESSAGE_LENGTH)) {
    return new Refusal("text-too-long", String(MAX_MESSAGE_LENGTH));
  }
  return message;
}
