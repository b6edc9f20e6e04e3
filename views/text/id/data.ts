export const data = {
  notices: {
    rewritten:
      "Folder data terhapus saat Armada berjalan. Armada sudah menyimpan semuanya lagi di {folder}. Cadangan lama di sana hilang.",
    rescued:
      "Folder data hilang atau diganti. Armada sudah menyimpan semuanya di {folder} dan berlanjut di sana. Lain kali, jalankan Armada seperti biasa di PC ini: konsol akan menawarkan untuk memulihkan salinan ini.",
    lost:
      "Folder data {folder} hilang dan Armada tidak bisa menyimpan. Langkah ditolak. Jika ada di flashdisk, pasang lagi lalu jalankan ulang Armada.",
    cannotSave:
      "Armada tidak bisa menyimpan di {folder}: disknya penuh atau bermasalah. Langkah ditolak sampai Anda mengosongkan ruang. Yang sudah tersimpan tetap aman.",
    noBackup:
      "Armada gagal membuat cadangan di {folder} ({cause}). Mungkin disknya penuh. Armada mencoba lagi setiap menit.",
    unscrubbed: "Yang Anda hapus masih ada di {count} cadangan.",
    offer: "Cadangan dari {when} berisi data yang tidak ada di sini. Isinya {holds}.",
    moved:
      "Data sekarang ada di {folder}, dalam folder “Armada data”. Mulai sekarang, jalankan Armada dari sana. Salinan lama tetap di PC ini dan tidak menerima hasil baru.",
    oldCopy:
      "Ini salinan lama. Datanya sudah dipindah ke {folder}: hentikan Armada, lalu jalankan dari sana.",
    askStick:
      "Armada dijalankan dari flashdisk, tetapi datanya ada di PC ini. Apakah data ikut dibawa di flashdisk?",
    askWiped:
      "Apakah isi PC ini terhapus setiap dinyalakan ulang, seperti banyak PC sekolah? Kelas Anda akan hilang.",
  },
  wiped: "Ya, atau saya tidak yakin",
  notWiped: "Tidak, berkasnya tetap ada",
  toStick: "Salin ke flashdisk",
  stayHere: "Tetap di PC ini",
  useOldCopy: "Pakai salinan ini mulai sekarang",
  decline: "Tidak saya perlukan",
  seeWhich: "Lihat yang mana",
  unscrubbedHow:
    "Armada mencoba lagi setiap menit. Tutup program yang sedang membuka berkas ini, dan pasang lagi flashdisk tempatnya tersimpan. Berkas yang rusak hanya bisa dihapus.",
  tryAgain: "Coba lagi sekarang",
  delete: "Hapus",

  moveTitle: "Bawa Armada dan datanya ke flashdisk atau disk lain",
  moveHow:
    "Pasang flashdisk di PC Armada, atau pilih disk yang isinya tidak terhapus. Armada menyalin berkas program dan datanya ke sana, lalu berlanjut di sana. Lain kali, jalankan dari sana, di PC mana pun.",
  place: "Drive atau folder, misalnya E: atau /media/flashdisk",
  move: "Salin ke sana",

  automatic: "Cadangan otomatis",
  where: "Data ada di {folder}, dan cadangannya ada di folder “backups” di sana.",
  none: "Belum ada.",
  kinds: {
    daily: "Harian",
    beforeUpgrade: "Sebelum pembaruan",
    beforeRestore: "Sebelum pemulihan",
    damaged: "Rusak",
    left: "Diselamatkan, atau tertinggal saat pindah",
    other: "Ditaruh sendiri",
  },
  summary: "{classes} kelas, {players} pemain, dan {matches} pertandingan",
  pupils: "{count} siswa",
  unreadable: "tidak bisa dibaca",
  own: "Salinan Anda sendiri",
  file: "Cadangan yang pernah Anda unduh, paling besar {gigabytes} GB",

  restore: "Pulihkan…",
  restoreTitle: "Pulihkan cadangan",
  backupOf: "Cadangan dari {when}",
  present: "Yang akan diganti",
  restoreWarning:
    "Armada lebih dulu mencadangkan data yang sekarang, jadi Anda bisa kembali. Semua orang lain dikeluarkan. Kata sandi Anda tetap seperti hari ini.",
  restoreWord: "PULIHKAN",
  typeWord: "Ketik {word} untuk mengonfirmasi.",
  restoreNow: "Pulihkan",
  restored: "Cadangan sudah dipulihkan. Siswa harus masuk lagi.",

  terminal: {
    noHome: "Pengguna ini tidak punya folder rumah, jadi tentukan tempat data dengan --data.",
    share:
      "{folder} ada di jaringan, sehingga siswa bisa membacanya; simpan data di PC ini atau flashdisk, dengan --data.",
    unwritable: "Armada tidak bisa menulis ke {folder} ({cause}); pilih folder lain dengan --data.",
    inUse:
      "Armada lain sedang memakai {folder}; hentikan dulu, atau pilih folder lain dengan --data.",
    newer:
      "{file} berasal dari Armada yang lebih baru dan tidak diubah; perbarui Armada untuk membukanya.",
    damaged:
      "{file} rusak ({cause}) dan tidak diubah; pindahkan berkas itu, jalankan lagi, lalu pulihkan cadangan di konsol.",
    offer: "{file} rusak ({cause}). Cadangan berikut bisa menggantikannya:",
    choose:
      "Ketik nomor lalu Enter untuk memulihkan cadangan itu, atau Enter saja agar tidak ada yang berubah.",
    untouched: "Tidak ada yang dipulihkan, dan berkas yang rusak tidak diubah.",
    restored: "Cadangan sudah dipulihkan. Berkas yang rusak disimpan sebagai {file}.",
    stopped: "Armada sudah berhenti.",
    saved: "Armada sudah berhenti, dan semua pertandingan tersimpan.",
  },
} as const;
