export const warnings = {
  resign: "Yakin ingin menyerah?",
  deleteSet: "Hapus paket soal ini? Jawaban siswa tetap tersimpan dalam catatan.",
  acceptAnswer:
    "Anggap jawaban ini benar, bagi semua yang menjawabnya dalam pelajaran ini dan seterusnya?",
  coach: "Pelatih menunjukkan kemungkinan letak kapal. Pertandingan akan ditandai dibantu.",
  signOut:
    "Jika keluar, Anda kehilangan nama, rating, medali, pertandingan yang belum selesai, dan program bot untuk selamanya. Agar tidak hilang, simpan dulu PIN atau kata sandi.",
  endTournament: "Bunyikan bel sekarang? Pertandingan yang berjalan diputuskan menurut skor.",
  leaveTournament:
    "Turnamen sedang berjalan. Belnya akan berbunyi sekarang, dan pertandingannya diputuskan menurut skor.",
  leavePlayoff:
    "Babak gugur sedang berjalan. Pemainnya menyelesaikannya dahulu, dan yang lain pindah sekarang.",
  stopMatch: "Akhiri pertandingan ini tanpa hasil?",
  newClass:
    "Semua pemain keluar. Yang tidak punya PIN kehilangan nama dan pertandingan yang belum selesai. Hasil tetap tersimpan.",
  remove: "Keluarkan pemain ini? Pertandingannya yang belum selesai berakhir tanpa hasil.",
  release: "Keluarkan pemain ini selamanya dan bebaskan namanya? Hasilnya tetap tersimpan.",
  changeClass:
    "Kelas hari ini akan keluar. Jika keliru, tekan kelas mereka lagi dalam 15 menit, dan semuanya berlanjut seperti semula.",

  firstClass:
    "Semua yang ada di sini akan keluar. Yang tidak punya PIN kehilangan nama dan pertandingan yang belum selesai. Hasil tetap tersimpan.",
  stopPlayoffMatch:
    "Akhiri pertandingan babak gugur ini tanpa hasil? Unggulan akan maju, berapa pun skornya, kecuali Anda meminta tanding ulang.",

  endMelees: "Bunyikan bel sekarang? Tiap pertempuran bebas diputuskan menurut skornya.",
  endLesson: "Semua siswa akan keluar. Hasil dan pertandingan yang belum selesai tetap tersimpan.",
  clearChat: "Hapus semua pesan selamanya?",
  deleteBackup: "Hapus cadangan ini untuk selamanya?",
  strikeOff: "Hapus siswa ini dari daftar dan dari buku nilai? Anda bisa mengembalikannya.",
  replay: "Ulangi pertandingan ini? Babak berikutnya yang bergantung padanya juga diulang.",
  callOff: "Batalkan babak gugur? Podium lalu ditentukan oleh klasemen.",
} as const;
