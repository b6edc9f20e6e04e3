import { catalogue } from "../language.ts";

/** What the arcade's pages share. */
export const arcadeText = catalogue({
  title: "Arcade",
  lead: "Three quick games. When a match is ready, we will call you.",
  toLobby: "Back to the lobby",
  play: "Play",
  help: "Help",
  time: "Time",
  leaders: "Best in the room",
  noLeaders: "No record yet. Set the first!",
  own: "Your best",
  newBest: "A new personal best!",
}, {
  title: "Arkade",
  lead: "Tiga permainan singkat. Begitu pertandingan siap, Anda akan dipanggil.",
  toLobby: "Kembali ke lobi",
  play: "Main",
  help: "Bantuan",
  time: "Waktu",
  leaders: "Terbaik di ruangan",
  noLeaders: "Belum ada rekor. Jadilah yang pertama!",
  own: "Rekor Anda",
  newBest: "Rekor pribadi baru!",
});
