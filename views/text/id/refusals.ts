export const refusals = {
  "bad-cell":
    "“{detail}” bukan petak di papan ini. Tulis huruf kolom dan nomor baris, misalnya B5.",
  "bad-point": "“{detail}” bukan titik. Ketik x, koma, lalu y, misalnya 3, 2.",
  "x-off-board": "{detail} di luar papan. x ditulis pertama: carilah di tepi bawah.",
  "y-off-board": "{detail} di luar papan. y ditulis kedua: carilah di tepi kiri.",
  "no-centre":
    "Empat kuadran memerlukan petak tengah, dan {detail} × {detail} tidak memilikinya. Pilih aturan Kilat, atau papan 7 atau 9.",
  "bad-ship":
    "“{detail}” bukan kapal. Tulis dua ujung yang segaris, misalnya A1-D1, atau satu petak.",
  "wrong-ships": "Panjang kapal-kapal itu tidak sesuai dengan aturan ini: {detail}.",
  "off-board": "Kapal di {detail} akan keluar dari papan.",
  overlapping: "Kapal di {detail} akan bertumpuk dengan kapal lain.",
  touching: "Kapal di {detail} akan menyentuh kapal lain. Beri jarak, termasuk di sudutnya.",
  "bad-volley":
    "Giliran ini memerlukan tepat {detail, select, 1 {satu petak} other {{detail} petak yang berbeda}}, tidak lebih dan tidak kurang.",
  "bad-size": "“{detail}” tidak bisa jadi ukuran papan. Tulis sisi 6 sampai 10, misalnya 8.",
  "bad-ship-count": "Armada terdiri atas 1 sampai 10 kapal, sedangkan armada itu {detail}.",
  "bad-ship-length":
    "“{detail}” bukan panjang kapal. Tulis 1 sampai 5 untuk tiap kapal, misalnya 4, 3, 2, 2.",
  "board-too-small":
    "Armada itu terlalu sesak di papan itu. Pilih papan {detail} × {detail}, atau kurangi jumlah atau panjang kapal.",
  "fleet-too-large":
    "Armada itu terlalu besar untuk papan mana pun. Di papan ini, coba kapal {detail}.",
  "bad-opponent":
    "“{detail}” bukan lawan. Pilih human, cadet, ensign, gunner, navigator, hunter, captain, atau admiral; di peramban, juga device.",
  "own-name":
    "Itu nama Anda sendiri. Untuk bermain di satu layar, pilih Berdua satu layar di lobi.",
  "bad-rules": "“{detail}” bukan nama aturan. Pilih sea, classic, quick, salvo, atau arsenal.",
  "bad-clock": "“{detail}” tidak bisa jadi batas waktu. Tulis detik bulat sampai 600, misalnya 30.",
  "clock-required": "Turnamen harus memakai batas waktu agar selesai saat bel berbunyi.",
  "bad-version":
    "“{detail}” bukan versi. Kirim bilangan bulat yang terakhir diterima, misalnya 14.",
  "bad-field": "Pilihan itu tidak tersedia: {detail}.",
  "bad-body": "Permintaan tiba dalam keadaan terpotong atau rusak. Kirim lagi.",
  "bad-time":
    "“{detail}” tidak bisa dipakai. Tulis 1–720 menit, atau jam dalam 12 jam, misalnya 10:45.",
  "name-empty": "Ketik nama dulu, misalnya Sari.",
  "name-too-long": "Nama terlalu panjang. Paling banyak {detail} huruf.",
  "text-empty": "Ketik pesan dulu.",
  "text-too-long": "Pesan terlalu panjang. Paling banyak {detail} huruf.",
  "wrong-code": "Nama dan kode tidak cocok, atau kodenya kedaluwarsa. Mintalah kode baru.",
  "password-too-short": "Terlalu pendek. Gunakan paling sedikit {detail} karakter.",
  "password-too-long": "Terlalu panjang. Gunakan paling banyak {detail} karakter.",
  "wrong-password": "Kata sandi itu salah.",
  "no-host-password": "Kata sandi belum dibuat. Gunakan kode dari jendela server.",
  "lesson-code-needed": "Kelas sedang berlangsung. Ketik dulu kode pelajaran dari guru Anda.",
  "wrong-lesson-code": "Itu bukan kode pelajaran ini. Periksa lagi, atau tanyakan kepada guru.",
  "wrong-name-or-pin": "Nama dan PIN itu tidak cocok. Periksa lagi, atau gunakan kode pelajaran.",
  "guest-password-needed":
    "“{detail}” dijaga dengan PIN atau kata sandi. Ketiklah, atau pilih nama lain.",
  "wrong-guest-password": "Itu bukan PIN atau kata sandi untuk {detail}.",
  "not-a-guest": "Nama Anda ada di daftar kelas, jadi sudah disimpan untuk Anda.",
  "too-many-guesses": "Terlalu sering salah. Tunggu {detail} detik, lalu coba lagi.",
  "wrong-host-code":
    "Kode itu salah atau sudah kedaluwarsa. Ketik h lalu Enter di jendela server untuk yang baru.",
  "not-confirmed": "Tidak ada yang diubah. Untuk melanjutkan, konfirmasikan dengan “{detail}”.",
  "list-empty": "Tidak ada nama dalam daftar itu. Tempel satu siswa di setiap baris.",
  "list-garbled":
    "Ada huruf yang rusak (�) dalam daftar itu. Buka di program asalnya, lalu salin dari sana.",
  "list-unclear": "Tidak jelas kolom mana yang berisi nama. Pilih satu sebagai “column”: {detail}",
  "list-doubtful":
    "Tidak jelas siswa yang mana “{detail}” di kelas ini. Periksa daftar, lalu pilih.",
  "listing-too-long": "Nama paling banyak 60 huruf dan nomor 30. Perpendek baris {detail}",
  "too-many-pupils": "Satu kelas paling banyak berisi {detail} siswa.",
  "questions-none":
    "Tidak ada soal yang ditemukan. Tempel tabel berjudul kolom, dua kolom, atau soal bernomor.",
  "questions-format":
    "Teks itu berformat {detail}, yang tidak dibaca Armada. Tempel tabel, dua kolom, atau soal bernomor.",
  "questions-garbled":
    "Ada huruf yang rusak (�) dalam soal itu. Buka di program asalnya, lalu salin dari sana.",
  "too-many-questions": "Satu set paling banyak berisi {detail} soal. Tempel sebagai dua set.",
  "questions-too-large": "Soal itu lebih besar dari {detail} KB. Tempel sebagai dua set.",
  "which-pupil": "Lebih dari satu siswa bernama “{detail}”. Pilih nama Anda dari daftar.",
  "bad-crew": "Satu regu terdiri atas dua atau tiga siswa yang berbeda.",
  "name-look-alike":
    "Nama itu terlalu mirip dengan “{detail}”, yang sudah dipakai. Pilih nama lain.",
  "name-taken": "Nama “{detail}” sudah dipakai. Coba tambahkan huruf atau angka.",
  "name-reserved": "“{detail}” adalah nama komputer. Pilih nama lain.",
  "name-banned": "Pengelola tidak mengizinkan nama itu. Pilih nama lain.",
  "name-fixed": "Nama ini ditetapkan oleh pengelola dan tidak dapat diubah di sini.",
  "name-in-use":
    "{detail} sudah masuk di PC lain. Jika itu nama Anda, minta pengelola membebaskannya.",
  "no-class": "Pengelola belum memulai kelas.",
  "class-name-taken":
    "Sudah ada kelas bernama “{detail}”, mungkin di arsip. Pilih nama lain, atau ganti dulu nama kelas itu.",
  "arcade-shut": "Pengelola menutup arkade. Permainan Anda tersimpan.",
  "not-for-bots":
    "Bot dari editor hanya bisa memainkan Perang laut dan Klasik. Pilih salah satunya untuk turnamen bot.",
  "class-archived": "Kelas itu diarsipkan. Aktifkan lagi dulu.",
  frozen: "Pengelola membekukan permainan. Perhatikan ke depan!",
  "seat-taken": "Tidak ada tempat untuk Anda di pertandingan ini, tetapi Anda boleh menonton.",
  "already-joined": "Seseorang baru saja bergabung, jadi pertandingan tidak bisa dibatalkan lagi.",
  "clock-running": "Waktu Anda sedang berjalan di pertandingan {detail}. Selesaikan itu dulu.",
  "opponent-busy": "Pemain itu sedang di pertandingan lain. Coba lagi setelah selesai.",
  "came-late": "Klik itu terlambat sampai karena sambungan terputus, jadi tidak terjadi apa-apa.",
  "page-outdated": "Halaman ini sudah usang. Muat ulang.",
  "fleet-locked": "Armada Anda sudah siap dan tidak bisa diubah lagi.",
  "fleet-incomplete": "Tempatkan semua kapal dulu, atau tekan Acak.",
  "none-left": "Kapal jenis itu sudah habis. Klik kapal di papan untuk mengangkatnya.",
  "no-ship-there": "Tidak ada kapal di {detail}.",
  "no-completion": "Kapal yang tersisa tidak muat lagi. Geser sebuah kapal, atau tekan Hapus.",
  "no-last-fleet": "Armada terakhir hanya tersedia saat melawan komputer, setelah sekali bermain.",
  "not-your-turn": "Belum giliran Anda.",
  "stale-turn": "Tembakan itu dibidik pada giliran sebelumnya. Lihat papan, lalu tembak lagi.",
  "already-fired": "Anda sudah menembak {detail}. Pilih petak lain.",
  "known-water": "{detail} sudah pasti kosong. Pilih petak lain.",
  "swapped-point":
    "{detail} sudah diketahui. Apakah x dan y tertukar? Mendatar dulu, lalu ke atas.",
  "not-loaded": "Peluru Anda habis. Jawab soal untuk mengisi meriam.",
  "no-question": "Saat ini tidak ada soal untuk dijawab dalam pertandingan ini.",
  "stale-question": "Soal itu sudah lewat, jadi jawaban Anda tidak dihitung. Ini soal berikutnya.",
  "read-the-answer": "Baca dahulu jawaban yang benar. Soal berikutnya segera muncul.",
  "answers-undecided": "Mana jawaban yang benar untuk “{detail}”? Tentukan, atau lewati soal itu.",
  "answer-empty": "Ketik jawaban dahulu.",
  "answer-too-long": "Jawaban paling banyak {detail} huruf.",
  "no-such-answer": "Itu tidak lagi termasuk jawaban salah dalam pelajaran ini.",
  "no-such-set": "Paket soal itu tidak ada. Mungkin sudah dihapus.",
  "set-built-in": "Paket bawaan tidak bisa diubah. Buat salinannya, lalu ubah salinan itu.",
  "too-many-sets": "Hanya ada tempat untuk {detail} paket soal. Hapus satu dahulu.",
  "no-weapon":
    "Anda tidak punya {detail, select, bomb {bom} other {{detail}}} yang bisa dipakai di pertandingan ini.",
  "nothing-in-reach":
    "Dari {detail}, semua petak yang terjangkau sudah diketahui. Bidik tempat lain.",
  "nothing-marked": "Belum ada yang ditandai. Pilih petak di perairan lawan dulu.",
  "hand-over": "Serahkan layar dulu. Pemain berikutnya lalu menekan tombol dengan namanya.",
  "no-hand-over": "Layar sudah ada pada pemain yang mendapat giliran.",
  "not-invited": "Hanya pemain yang diajak yang bisa menolak.",
  "no-next-level": "Tingkat berikutnya ditawarkan setelah menang melawan tingkat di bawahnya.",
  "unknown-rules":
    "Turnamen ini memakai aturan “{detail}”. Jika bot Anda mengenalnya, tambahkan ?rules=all pada alamatnya.",
  "match-over": "Pertandingan ini sudah selesai.",
  "match-running": "Pertandingan ini belum selesai.",
  "cannot-claim":
    "Anda bisa mengklaim kemenangan setelah lawan pergi selama dua menit, kecuali jika pertandingan sedang menunggunya.",
  "no-coach": "Pelatih hanya membantu saat melawan komputer, di luar turnamen.",
  "no-rematch": "Tanding ulang tidak bisa dilakukan. Mulailah pertandingan baru dari lobi.",
  "chat-closed": "Obrolan sedang ditutup.",
  "phrases-only": "Pengelola hanya mengizinkan pesan siap pakai.",
  muted: "Pengelola telah membisukan Anda.",
  "no-tournament": "Tidak ada turnamen yang sedang berlangsung.",
  "tournament-running": "Masih ada turnamen yang berlangsung. Akhiri dulu.",
  "before-bell": "Babak gugur dimulai setelah bel. Akhiri turnamen dulu.",
  "too-few-present":
    "Hanya {detail} peserta turnamen yang hadir. Pilih babak gugur yang lebih kecil.",
  "no-playoff": "Pertandingan babak gugur itu tidak ada.",
  "playoff-running": "Turnamen ini punya babak gugur. Tunggu sampai selesai, atau batalkan.",
  "playoff-result": "Pertandingan babak gugur harus punya pemenang. Perintahkan tanding ulang.",

  "tie-at-cut": "Beberapa pemain sama peringkatnya di batas. Pilih {detail} di antaranya.",

  "player-left":
    "Salah satu dari kedua pemain sudah pergi, jadi pertandingan ini tidak bisa diulang.",

  "lesson-on":
    "Pelajaran ini belum berakhir. Akhiri dulu: tekan kelasnya, lalu “Akhiri pelajaran”.",

  "no-such-lesson": "Pelajaran itu tidak ada.",

  "bad-target":
    "{detail, select, missing {Sebutkan papan siapa yang Anda tembak.} self {Anda tidak bisa menembak papan sendiri.} mate {Anda tidak bisa menembak tim sendiri.} sunk {Armada itu sudah habis.} again {Anda menembak lawan itu pada giliran lalu, dan tidak ada kapal yang terbakar di sana. Pilih yang lain.} other {Kursi itu tidak ada dalam pertandingan ini.}}",

  "bad-seats": "“{detail}” tidak bisa. Pertandingan punya 2 sampai 6 kursi.",

  "odd-teams": "Tim memerlukan 4 atau 6 kapten, bukan {detail}.",

  "too-few-seated": "Pertempuran bebas memerlukan tiga kapten, dan baru ada {detail}.",

  "table-full": "Semua kursi di pertempuran bebas ini sudah terisi.",

  "not-a-melee": "Ini pertandingan berdua, bukan pertempuran bebas.",

  "not-creator": "Hanya pemain yang membuka pertempuran bebas ini yang bisa melakukannya.",

  "melees-running": "Pertempuran bebas masih berlangsung. Bunyikan belnya dulu.",

  "no-melees": "Tidak ada pertempuran bebas yang Anda bagikan sedang berlangsung.",

  "nobody-present": "Belum ada yang hadir untuk dibagi.",
  "no-result": "Pertandingan “{detail}” belum punya hasil.",
  "not-for-wall":
    "Hanya pertandingan terbuka yang sedang berlangsung yang bisa ditampilkan di layar.",
  "not-eligible": "Pengelola tidak membuka turnamen ini untuk jenis pemain Anda.",
  "unreadable-match": "Catatan pertandingan {detail} rusak. Pertandingan lain tidak terpengaruh.",
  "game-over": "Permainan ini sudah selesai. Tekan Main baru.",
  sailing: "Tunggu sampai perahu tiba.",
  "out-of-reach": "Perahu ada di seberang. Menyeberanglah dulu.",
  "boat-full": "Perahu hanya muat satu. Turunkan dulu muatannya.",
  "not-named": "Isi nama di halaman depan, lalu coba lagi.",
  "not-seated": "Anda tidak bermain di pertandingan ini.",
  "not-host": "Khusus pengelola. Jika Anda pengelola, masuklah di /host.",
  "link-used":
    "Tautan ini tidak berlaku lagi. Ketik h lalu Enter di jendela server untuk yang baru.",
  "foreign-origin":
    "Permintaan itu datang dari situs lain ({detail}), jadi ditolak. Jika Armada berada di belakang proksi, proksi harus meneruskan Host atau mengisi X-Forwarded-Host.",
  prefetched: "Peramban mengambil tautan ini lebih awal. Muat ulang untuk memakainya.",
  "admissions-closed": "Pengelola menutup ruangan untuk pemain baru.",
  "not-on-list": "“{detail}” tidak ada dalam daftar kelas. Pilih nama Anda, atau tanya pengelola.",
  "pin-needed": "Ketik PIN untuk {detail}.",
  "wrong-pin": "Itu bukan PIN untuk {detail}.",
  removed: "Pengelola telah mengeluarkan Anda. Mintalah izin untuk masuk kembali.",
  "no-such-match": "Tidak ada pertandingan berkode “{detail}”. Periksa, lalu coba lagi.",
  "no-such-player": "Pemain itu tidak ada.",
  "which-rival": "Lebih dari satu siswa bernama “{detail}”. Pilih yang Anda maksud dari daftar.",
  "no-such-name":
    "Tidak ada yang bernama “{detail}” di sini. Periksa ejaannya, atau pilih dari daftar.",
  "no-such-page": "Tidak ada apa-apa di {detail}.",
  "no-such-class": "Kelas itu tidak ada.",
  "no-such-tournament": "Turnamen “{detail}” tidak ada.",
  "bad-json":
    `Isi permintaan harus objek JSON, misalnya '{'"cell": "B7"'}', tetapi isinya: {detail}`,
  "bad-token":
    "“{detail}” bukan token bot. Ambil token dari POST /api/v1/players, lalu kirim header Authorization: Bearer TOKEN.",
  "wrong-method": "Metode itu tidak berlaku di alamat ini. Gunakan {detail}.",
  "no-backup-chosen": "Pilih sebuah cadangan dulu.",
  "no-such-backup": "Cadangan “{detail}” tidak ada. Jika tadi diunggah, unggah lagi.",
  "backup-foreign": "Berkas itu bukan cadangan Armada. Tidak ada yang diubah.",
  "backup-damaged": "Cadangan itu rusak. Tidak ada yang diubah. Coba yang lain.",
  "backup-newer":
    "Cadangan itu dari Armada yang lebih baru. Tidak ada yang diubah. Perbarui Armada untuk membukanya.",
  "backup-too-large": "Berkas itu terlalu besar: batasnya {detail} GB. Tidak ada yang diubah.",
  "no-such-place": "Drive atau folder “{detail}” tidak ada di PC Armada. Ketik alamat lengkapnya.",
  "network-share":
    "“{detail}” ada di jaringan, sehingga siswa bisa membacanya. Pilih flashdisk atau disk.",
  "place-has-data":
    "“{detail}” sudah punya “Armada data” sendiri, yang tidak diubah. Pilih tempat lain.",
  "disk-refused": "Disk menolak ({detail}). Tidak ada yang diubah.",
  "body-too-large": "Kiriman terlalu besar. Batasnya {detail} bita.",
  "list-too-large": "Daftar itu lebih besar dari {detail} KB. Tempel kolom nama dan nomor saja.",
  "too-fast": "Terlalu banyak permintaan. Tunggu beberapa detik, lalu coba lagi.",
  "too-many-matches":
    "Anda sudah punya {detail} pertandingan. Selesaikan atau tinggalkan satu dulu.",
  "too-many-challenges":
    "Anda sudah tiga kali mengajak pemain itu tanpa hasil. Coba lagi dalam {detail} menit.",
  "too-many-sockets": "Anda sudah membuka {detail} halaman. Tutup sebagian.",
  "too-many-players": "Terlalu banyak pemain baru sekaligus. Tunggu sebentar, lalu coba lagi.",
  "too-many-host-codes":
    "Terlalu banyak kode yang salah. Ketik h lalu Enter di jendela server untuk yang baru, atau pakai tautannya.",
  "too-many-pins": "Terlalu banyak PIN salah untuk {detail}. Minta PIN baru kepada pengelola.",
  "not-saved": "Server gagal menyimpan, jadi tidak ada yang berubah. Mungkin disknya penuh.",
} as const;
