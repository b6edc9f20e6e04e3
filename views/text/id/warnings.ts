export const warnings = {
  resign: "Yakin ingin menyerah?",
  coach: "Pelatih menunjukkan kemungkinan letak kapal. Pertandingan akan ditandai dibantu.",
  signOut:
    "Jika keluar, nama Anda boleh dipakai orang lain dan pertandingan yang belum selesai dianggap menyerah.",
  endTournament: "Bunyikan bel sekarang? Pertandingan yang berjalan diputuskan menurut skor.",
  stopMatch: "Akhiri pertandingan ini tanpa hasil?",
  newClass:
    "Semua pertandingan diakhiri, semua pemain keluar, dan nama-nama dibebaskan. Hasil tetap tersimpan.",
  remove: "Keluarkan pemain ini? Ia kalah di pertandingan yang belum selesai.",
  release: "Keluarkan pemain ini selamanya dan bebaskan namanya? Hasilnya tetap tersimpan.",
  changeClass: "Turnamen sedang berjalan. Akhiri dan mulai kelas yang lain?",
  endLesson: "Semua siswa akan keluar. Hasil dan pertandingan yang belum selesai tetap tersimpan.",
  clearChat: "Hapus semua pesan selamanya?",
  strikeOff: "Hapus siswa ini dari daftar dan dari buku nilai?",
  replay: "Ulangi pertandingan ini? Babak berikutnya yang bergantung padanya juga diulang.",
  callOff: "Batalkan babak gugur? Podium lalu ditentukan oleh klasemen.",
} as const;
