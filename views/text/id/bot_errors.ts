export const botErrors = {
  "bad-fleet": 'Contoh: {example} untuk sea, "{classic}" untuk classic, atau "random".',
  "bad-cell": "Kirim {example}.",
  "bad-volley": 'Kirim petak sebanyak nilai "volley", misalnya {example}.',
  "bad-opponent": "Kirim {example}.",
  "name-empty": "Kirim {example}.",
  "lesson-code-needed": 'Kirim sebagai "code" ke POST /api/v1/lesson.',
  "not-your-turn":
    'Tembak saat "turn" sama dengan "seat" Anda. GET /api/v1/matches/CODE?after=VERSION menunggu perubahan berikutnya.',
  "already-fired": 'Petak yang masih terbuka bertanda "." di "board" pemain lawan.',
  "known-water": 'Petak yang masih terbuka bertanda "." di "board" pemain lawan.',
  "no-weapon": 'Senjata yang tersisa tercantum di "weapons" Anda.',
  "match-over": 'Berhentilah saat "phase" bernilai "over".',
  "no-such-match": 'Gunakan "code" dari POST /api/v1/matches, misalnya K7QM.',
  "no-such-page": "Halaman /bots memuat semua panggilan, misalnya POST /api/v1/matches.",
  "too-many-matches":
    "GET /api/v1/me mendaftarnya; POST /api/v1/matches/CODE/resign mengakhirinya.",
} as const;
