export const arcade = {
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
} as const;
