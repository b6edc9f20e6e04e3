export const wall = {
  projector: "Proyektor",
  joinAt: "Gabung di",
  qrCode: "Kode QR alamat ini",
  connected: "{count} tersambung",
  aboard: "{count} sudah bergabung",
  noneLive: "Pertempuran berikutnya tampil di sini.",
  placing: "Menyusun armada",
  firesAt: "menembak {name}",

  team: "Tim {number}: {score}",
  shipsLeft: "{count} kapal",
  winner: "menang!",
  news: {
    sinking: "{name} menenggelamkan {ship} milik {opponent}",
    run: "{name} kena {count} kali beruntun",
    win: "{name} mengalahkan {opponent}",
    streak: "{name} mengalahkan {opponent}: {count} kali menang beruntun!",
  },
} as const;
