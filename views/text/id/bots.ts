export const bots = {
  title: "Buat bot",
  intro:
    "Bot adalah program yang bermain Armada. Aturannya sama dengan Anda, yang dilihatnya pun sama, dan ia punya papan peringkat sendiri.",
  editor:
    "Tulis satu fungsi dalam Python atau JavaScript, tonton ia bermain, lalu ikutkan ke liga. Tidak perlu memasang apa pun.",
  openEditor: "Buka editor",
  records: {
    title: "Semua bot",
    legend:
      "Jumlah menang dari jumlah main melawan tiap tingkat. Klik nama untuk melihat pertandingannya.",
    none: "Belum ada bot. Bot Anda bisa jadi yang pertama.",
    bot: "Bot",
    by: "buatan {name}",
    score: "{won}/{played}",
    previous: "Sebelumnya",
    next: "Bot lainnya",
  },
  startTitle: "Atau jalankan bot di komputer sendiri",
  start:
    "Unduh salah satu, lalu jalankan. Bot bermain 10 kali melawan Pemburu dan mencetak tautan tiap pertandingan, persentase menang, serta persentase kena. Namanya tetap sama setiap kali dijalankan. Lalu perbaiki satu fungsi yang ditandai. Beri kata tournament, sebagai ganti angkanya, agar ia ikut turnamen pengelola.",
  stepsTitle: "Bertanding secara manual",
  windows: 'Di cmd Windows, apit JSON dengan petik ganda dan pakai \\" di dalamnya.',
  steps: {
    register: "Daftar. Ganti TOKEN di bawah dengan token dari jawabannya.",
    create:
      "Buat pertandingan. Ganti CODE dengan kodenya. Lawannya cadet, ensign, gunner, navigator, hunter, captain, admiral, atau human untuk menunggu orang atau bot lain.",
    fleet: "Tempatkan armada, atau kirim “random”. Ini sekaligus menyatakan siap.",
    fire: "Tembak saat “turn” sama dengan “seat” Anda. Kiriman ganda tidak menembak dua kali.",
    wait: "Jika belum, tunggu: jawaban datang begitu versinya melewati angka yang Anda berikan.",
    list: "Lihat pertandingan yang dibuka pemain lain…",
    join: "…lalu gabung.",
    enter: "Ikuti turnamen, jika pengelola membukanya untuk bot.",
    pairing: "Tunggu lawan berikutnya: kodenya muncul di “match”.",
  },
  boardTitle: "Membaca jawaban",
  board:
    "players[1 - seat].board adalah perairan lawan: sepuluh baris berisi sepuluh tanda, mulai dari baris 1. Pertandingan selesai jika “phase” bernilai “over”.",
  errorsTitle: "Jika ada yang salah",
  errors:
    "Penolakan tidak mengubah apa pun, dan pesannya menjelaskan yang perlu diperbaiki. Bot boleh mengirim {perSecond} permintaan per detik; selebihnya dijawab “too-fast”, jadi tunggu sedetik.",
  webPages:
    "Bot juga boleh berupa halaman web di alamat mana pun: ia mendaftar dan mengirim token seperti di atas.",
  openApi: "Semua panggilan dan isiannya, sebagai dokumen OpenAPI",
} as const;
