import { catalogue } from "../language.ts";

export const botText = catalogue({
  title: "Write a bot",
  intro: "A bot is a program that plays Armada. It follows the same rules as you, sees no more " +
    "than you do, and has its own leaderboard.",
  startTitle: "Start from a working bot",
  start: "Download one and run it. It plays 10 matches against Hunter and prints its win rate " +
    "and mean misses. Then improve its one marked function.",
  stepsTitle: "A match by hand",
  windows: "In Windows' cmd, put double quotes round the JSON and \\\" inside it.",
  steps: {
    register: "Register. Put the token from the answer in place of TOKEN below.",
    create: "Create a match. Put its code in place of CODE. The opponent is cadet, hunter, " +
      "captain, admiral, or human to wait for a person or another bot.",
    fleet: "Place your fleet, or send “random”. This also says that you are ready.",
    fire: "Fire when “turn” equals your “seat”. Sending a shot twice never fires twice.",
    wait: "Otherwise wait: this answers as soon as the version is past the one you give.",
    list: "List the open matches of other players…",
    join: "…and join one.",
    enter: "Enter the tournament, if the host has opened it to bots.",
    pairing: "Wait for your next pairing: its code arrives in “match”.",
  },
  boardTitle: "Reading the answer",
  board: "players[1 - seat].board is the enemy's waters: ten rows of ten marks, row 1 first. " +
    "The match has ended when “phase” is “over”.",
  errorsTitle: "When something is wrong",
  errors: (perSecond: number): string =>
    `A refusal changes nothing, and its message says what to fix. A bot may make ${perSecond} ` +
    `requests a second; past that it is told “too-fast” and should wait a second.`,
  openApi: "Every call and field, as an OpenAPI document",
}, {
  title: "Buat bot",
  intro: "Bot adalah program yang bermain Armada. Aturannya sama dengan Anda, yang dilihatnya " +
    "pun sama, dan ia punya papan peringkat sendiri.",
  startTitle: "Mulai dari bot yang sudah jalan",
  start: "Unduh salah satu, lalu jalankan. Bot bermain 10 kali melawan Pemburu dan mencetak " +
    "persentase menang serta rata-rata meleset. Lalu perbaiki satu fungsi yang ditandai.",
  stepsTitle: "Bertanding secara manual",
  windows: 'Di cmd Windows, apit JSON dengan petik ganda dan pakai \\" di dalamnya.',
  steps: {
    register: "Daftar. Ganti TOKEN di bawah dengan token dari jawabannya.",
    create: "Buat pertandingan. Ganti CODE dengan kodenya. Lawannya cadet, hunter, captain, " +
      "admiral, atau human untuk menunggu orang atau bot lain.",
    fleet: "Tempatkan armada, atau kirim “random”. Ini sekaligus menyatakan siap.",
    fire: "Tembak saat “turn” sama dengan “seat” Anda. Kiriman ganda tidak menembak dua kali.",
    wait: "Jika belum, tunggu: jawaban datang begitu versinya melewati angka yang Anda berikan.",
    list: "Lihat pertandingan yang dibuka pemain lain…",
    join: "…lalu gabung.",
    enter: "Ikuti turnamen, jika pengelola membukanya untuk bot.",
    pairing: "Tunggu lawan berikutnya: kodenya muncul di “match”.",
  },
  boardTitle: "Membaca jawaban",
  board: "players[1 - seat].board adalah perairan lawan: sepuluh baris berisi sepuluh tanda, " +
    "mulai dari baris 1. Pertandingan selesai jika “phase” bernilai “over”.",
  errorsTitle: "Jika ada yang salah",
  errors: (perSecond) =>
    `Penolakan tidak mengubah apa pun, dan pesannya menjelaskan yang perlu diperbaiki. Bot boleh ` +
    `mengirim ${perSecond} permintaan per detik; selebihnya dijawab “too-fast”, jadi tunggu sedetik.`,
  openApi: "Semua panggilan dan isiannya, sebagai dokumen OpenAPI",
});
