export const terminal = {
  usage: `Armada: permainan kapal perang untuk seruangan komputer.

Pemakaian: armada [opsi]      (dari klon: deno task serve [opsi])

Tanpa opsi, Armada di ruangan ini dibuka di peramban. Jika belum ada, dimulai.

  --serve           jadi server tanpa mencari (berlaku pada semua opsi selain --join)
  --join            hanya mencari Armada yang sedang berjalan, lalu membukanya
  --set-password    baca kata sandi baru pengelola dari masukan standar, lalu simpan
  --port ANGKA      port yang dipakai (bawaan {port}; 0 memilih port yang kosong)
  --host ALAMAT     hanya melayani di alamat ini (bawaan: semua antarmuka)
  --address NAMA    alamat atau nama yang dibagikan (bawaan: adaptor yang paling cocok)
  --data FOLDER     tempat basis data (bawaan: folder data pengguna Anda)
  --ai-delay MS     jeda komputer sebelum menembak (bawaan {delay}; 0 tanpa jeda)
  --no-rate-limit   cabut batas laju dan jumlah, untuk uji kecepatan dan liga bot
  --help            tampilkan teks ini
  --version         tampilkan versi`,
  flags: {
    stray: '"{value}" bukan milik opsi mana pun; lihat daftarnya dengan --help.',
    unknown: 'Tidak ada opsi {flag}; cocokkan "{flag}" dengan --help.',
    takesNoValue: "{flag} tidak memakai nilai.",
    needsValue: "{flag} memerlukan nilai.",
    notWhole: '{flag} tidak boleh "{text}": isi bilangan bulat dari {least} sampai {most}.',
    notBare: '{flag} harus berupa alamat atau nama saja, seperti 192.168.1.5, bukan "{text}".',
    joinAlone: "--join tidak memulai server, jadi tidak bisa dipakai bersama {flag}.",
  },
  portTaken: "Port {port} sudah dipakai; pilih yang lain dengan --port.",
  portForbidden: "Pengguna ini tidak boleh memakai port {port}; pilih yang lain dengan --port.",
  notOurAddress: '"{host}" bukan alamat komputer ini; perbaiki atau hapus --host.',
  closeWhenRead: "Tutup jendela ini setelah selesai membaca.",
  databaseFailed: "Basis data gagal ({reason}). Semua tindakan ditolak sampai pulih kembali.",

  searching: "Mencari Armada di jaringan ini…",
  alreadyHere: "Armada sudah berjalan di PC ini: {address}",
  noneFound:
    "Tidak ada Armada yang menjawab di jaringan ini; mulai dulu milik guru, atau ketik alamatnya.",
  foundOne: "Armada ditemukan di {room}",
  foundSeveral: "Ada lebih dari satu Armada. Tekan angka untuk membukanya:",
  cannotChoose: "Tidak ada terminal untuk memilih; buka sendiri salah satu alamat itu.",
  unnamed: "tanpa nama",
  opened: "Armada terbuka di peramban Anda. Jendela ini boleh ditutup.",
  startOwn: "Saya gurunya: mulai Armada sendiri. Tekan {key}.",
  openYourself: "Peramban tidak bisa dibuka. Buka sendiri alamat ini: {address}",

  joinAt: "Gabung ke Armada di {address}",
  joinAtEither: "Gabung ke Armada di {address} atau {name}",
  alsoAt: "Armada juga bisa dibuka di {name}",
  doubts: {
    vpn: "Ini alamat VPN, yang mungkin tidak terjangkau dari ruangan ini.",
    "self-assigned": "Alamat ini bukan dari router: periksa kabel atau Wi-Fi.",
  },
  loopbackOnly: "Armada berjalan hanya untuk komputer ini; hapus --host agar yang lain bisa masuk.",
  noNetwork: "Armada berjalan, tetapi tanpa jaringan, jadi belum ada yang bisa bergabung.\n" +
    "Pasang kabel atau sambungkan Wi-Fi, dan alamatnya akan muncul di sini.",
  onThisMachine: "Di komputer ini: {address}",
  otherAddresses: "Alamat lain (pilih dengan --address):",
  keys: ["Ketik h lalu Enter untuk konsol pengelola.", "Tekan Ctrl+C untuk berhenti."],
  dataFolder: "Data: {folder}",
  networkChanged: "Jaringan telah berubah.",
  hostCode: `Untuk menjadi pengelola, buka {address}/host dan ketik kode ini: {code}
Atau buka tautan ini: {link}
Salah satunya berlaku sekali, dalam {minutes} menit.
Pemakainya menjadi pengelola, dan semua pengelola lain dikeluarkan.`,

  askPassword: "Kata sandi baru pengelola:",
  askAgain: "Sekali lagi:",
  passwordsDiffer: "Kedua kata sandi berbeda, jadi tidak ada yang diubah.",
  passwordSet: "Kata sandi pengelola sudah disimpan, di {folder}.",
} as const;
