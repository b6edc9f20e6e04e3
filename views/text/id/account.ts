export const account = {
  tagline: "Sembunyikan armada Anda. Temukan armada lawan. Tenggelamkan lebih dulu.",
  yourName: "Nama Anda",
  start: "Mulai",
  movedHere: "Sudah bermain di PC lain?",
  moveHow: "Ambil kode dari halaman nama Anda di PC itu, atau minta kepada pengelola.",
  code: "Kode",
  continueHere: "Lanjutkan di sini",
  title: "Halaman Anda",
  record: "Catatan dan riwayat pertandingan Anda",
  rename: "Ganti nama",
  moveTitle: "Pindah ke PC lain",
  moveIntro: "Pertandingan Anda ikut pindah, bahkan di tengah giliran.",
  showCode: "Tampilkan kode",
  moveSteps:
    "Di PC tujuan, pilih “Sudah bermain di PC lain?”, lalu ketik nama Anda dan kode ini. Kode berlaku sekali, selama {minutes} menit.",
  signOut: "Keluar",
} as const;
