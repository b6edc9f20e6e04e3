import type { RefusalCode } from "../../game/refusal.ts";
import { catalogue } from "../language.ts";

export const EXAMPLE_FLEETS = {
  sea: "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5",
  classic: "A1-E1 A3-D3 A5-C5 A7-C7 A9-B9",
};
const { sea, classic } = EXAMPLE_FLEETS;

/** Advice for a beginner's program, added to the refusal's own message. */
export const botErrorText = catalogue<Partial<Record<RefusalCode | "bad-fleet", string>>>({
  "bad-fleet": `Good ones: {"fleet": "${sea}"} for sea, "${classic}" for classic, or "random".`,
  "bad-cell": `Send {"cell": "B7"}.`,
  "bad-opponent": `Send {"opponent": "hunter"}.`,
  "name-empty": `Send {"name": "Sari-bot"}.`,
  "not-your-turn": `Fire when "turn" equals your "seat". GET /api/v1/matches/CODE?after=VERSION ` +
    `waits for the next change.`,
  "already-fired": `The cells still open are "." on the other player's "board".`,
  "known-water": `The cells still open are "." on the other player's "board".`,
  "match-over": `Stop when "phase" is "over".`,
  "no-such-match": `Use the "code" that POST /api/v1/matches gave you, like K7QM.`,
  "no-such-page": `The page /bots lists every call, like POST /api/v1/matches.`,
  "too-many-matches": `GET /api/v1/me lists them; POST /api/v1/matches/CODE/resign ends one.`,
}, {
  "bad-fleet": `Contoh: {"fleet": "${sea}"} untuk sea, "${classic}" untuk classic, atau "random".`,
  "bad-cell": `Kirim {"cell": "B7"}.`,
  "bad-opponent": `Kirim {"opponent": "hunter"}.`,
  "name-empty": `Kirim {"name": "Sari-bot"}.`,
  "not-your-turn": `Tembak saat "turn" sama dengan "seat" Anda. ` +
    `GET /api/v1/matches/CODE?after=VERSION menunggu perubahan berikutnya.`,
  "already-fired": `Petak yang masih terbuka bertanda "." di "board" pemain lawan.`,
  "known-water": `Petak yang masih terbuka bertanda "." di "board" pemain lawan.`,
  "match-over": `Berhentilah saat "phase" bernilai "over".`,
  "no-such-match": `Gunakan "code" dari POST /api/v1/matches, misalnya K7QM.`,
  "no-such-page": `Halaman /bots memuat semua panggilan, misalnya POST /api/v1/matches.`,
  "too-many-matches":
    `GET /api/v1/me mendaftarnya; POST /api/v1/matches/CODE/resign mengakhirinya.`,
});
