export const lan = {
  teacher: "Saya gurunya",
  startOwn: "Saya gurunya: mulai Armada sendiri",
  notYours:
    "Peramban ini menemukan Armada ini di jaringan, di {address}. Siapa pun bisa memulainya, jadi jangan ketik kata sandi Anda di sini.",
  goToWindow: "Buka jendela hitam Armada di PC ini. Jika sudah ditutup, klik dua kali Armada lagi.",
  pressKey: "Tekan {key} di sana. Konsol Anda sendiri akan terbuka.",
  ifYours: "Armada ini milik Anda, di PC lain? Ketik alamatnya di jendela penyamaran.",
  backToGame: "Kembali ke permainan",
  appeared: "Ada Armada lain di jaringan ini. Apakah kelas Anda di sana?",
  goTo: "Pindah ke {address}",

  howToJoin: "Cara siswa bergabung",
  pupilsOpen: "Siswa mengklik dua kali Armada, atau membuka",
  or: "atau",
  noNetwork:
    "Belum ada yang bisa bergabung: PC ini tanpa jaringan, atau Armada hanya melayani PC ini.",
  shortcut: "Unduh pintasan desktop",
  opening: "Membuka Armada…",
  roomName: "Nama ruangan ini",
  roomNameHint: "Siapa pun di jaringan bisa melihatnya.",
  listedAs: "Di jaringan tampil sebagai “{name}”.",
  save: "Simpan",

  unreached:
    "Belum ada perangkat lain yang tersambung. Jika ada yang mencoba, kemungkinan sebabnya:",
  firewall: {
    windows:
      'Firewall. Izinkan Armada atau Deno di "Allow an app through Windows Firewall", juga untuk jaringan publik. Ini memerlukan administrator.',
    darwin: "Firewall. Izinkan koneksi masuk di Pengaturan Sistem > Jaringan > Firewall.",
    linux:
      'Firewall. Buka portnya: "sudo ufw allow {port}/tcp", atau "sudo firewall-cmd --add-port={port}/tcp".',
  },
  isolation:
    "Isolasi klien Wi-Fi, yang memisahkan perangkat di jaringan tamu dan sekolah. Pakai kabel atau hotspot ponsel, dengan semua di jaringan yang sama.",
  https: "Peramban mencoba https. Ketik alamat lengkapnya, seperti {address}",
} as const;
