export const access = {
  lessonCode: "Kode pelajaran",
  typeCode: "Kelas sedang berlangsung. Ketik kode yang ditunjukkan guru Anda.",
  join: "Gabung",
  havePin: "Saya punya PIN",
  password: "Kata sandi",
  enter: "Buka konsol",
  code: "Kode",
  codeHow: "Ketik h lalu Enter di jendela server, kemudian ketik kode yang muncul di sini.",
  forgotten: "Lupa kata sandi?",
  codeSignsOut: "Kode ini mengeluarkan semua pengelola lain, juga halaman proyektor.",
  choosePassword: "Pilih kata sandi untuk membuka konsol ini dari PC mana pun",
  newPassword: "Kata sandi baru",
  shortest: "{count} karakter atau lebih",
  save: "Simpan kata sandi",
  saved: "Kata sandi sudah disimpan",
  savedHow:
    "Di PC mana pun, pilih “Saya gurunya” lalu ketik kata sandi itu. Keluarlah sebelum meninggalkan PC itu.",
  passwordSignsOut: "Kata sandi baru mengeluarkan semua pengelola lain, juga halaman proyektor.",
  signOut: "Keluar",
  keptNames: "Nama yang disimpan",
  keptNamesHow:
    "Para tamu ini menjaga namanya dengan PIN atau kata sandi. Yang lupa bisa masuk dengan kode baru, lalu menyimpan yang lain.",
  noKeptNames:
    "Belum ada tamu yang menjaga namanya dengan PIN atau kata sandi. Tamu bisa melakukannya di halamannya sendiri.",
  needsScripts:
    "Berdua satu layar memerlukan JavaScript. Tanpanya, tombol Kembali bisa menampilkan armada pemain lain.",
  endMatch: "Akhiri pertandingan ini",
} as const;
