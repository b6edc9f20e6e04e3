export const warnings = {
  resign: "Yakin ingin menyerah?",
  coach: "Pelatih menunjukkan kemungkinan letak kapal. Pertandingan akan ditandai dibantu.",
  signOut:
    "Jika keluar, nama Anda boleh dipakai orang lain dan pertandingan yang belum selesai dianggap menyerah.",
  endTournament: "Bunyikan bel sekarang? Pertandingan yang berjalan diputuskan menurut skor.",
  stopMatch: "Akhiri pertandingan ini tanpa hasil?",
  newClass:
    "Semua pertandingan diakhiri, semua pemain keluar, dan nama-nama dibebaskan. Hasil tetap tersimpan.",
  remove: "Keluarkan pemain ini? Pertandingannya yang belum selesai berakhir tanpa hasil.",
  release: "Keluarkan pemain ini selamanya dan bebaskan namanya? Hasilnya tetap tersimpan.",
  changeClass:
    "Kelas hari ini akan keluar. Jika keliru, tekan kelas mereka lagi dalam 15 menit, dan semuanya berlanjut seperti semula.",

  firstClass:
    "Semua yang ada di sini akan keluar, dan pertandingan mereka diakhiri. Hasil tetap tersimpan.",
  stopPlayoffMatch:
    "Akhiri pertandingan babak gugur ini tanpa hasil? Unggulan akan maju, berapa pun skornya, kecuali Anda meminta tanding ulang.",
  endLesson: "Semua siswa akan keluar. Hasil dan pertandingan yang belum selesai tetap tersimpan.",
  clearChat: "Hapus semua pesan selamanya?",
  strikeOff: "Hapus siswa ini dari daftar dan dari buku nilai? Anda bisa mengembalikannya.",
  replay: "Ulangi pertandingan ini? Babak berikutnya yang bergantung padanya juga diulang.",
  callOff: "Batalkan babak gugur? Podium lalu ditentukan oleh klasemen.",
} as const;
