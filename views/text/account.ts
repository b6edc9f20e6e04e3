import { catalogue } from "../language.ts";

export const accountText = catalogue({
  tagline: "Hide your fleet. Find theirs. Sink it first.",
  yourName: "Your name",
  start: "Start",
  movedHere: "Already playing on another PC?",
  moveHow: "Get a code from your name's page on that PC, or from the host.",
  code: "Code",
  continueHere: "Continue here",
  title: "Your page",
  record: "Your record and past matches",
  rename: "Change name",
  moveTitle: "Move to another PC",
  moveIntro: "Your matches come with you, even in the middle of a turn.",
  showCode: "Show me a code",
  moveSteps: (minutes: number): string =>
    `On the other PC, choose “Already playing on another PC?” and type your name and this code. ` +
    `It works once, within ${minutes} minutes.`,
  signOut: "Sign out",
  signOutWarning: "Signing out frees your name for anyone and gives up your unfinished matches.",
}, {
  tagline: "Sembunyikan armada Anda. Temukan armada lawan. Tenggelamkan lebih dulu.",
  yourName: "Nama Anda",
  start: "Mulai",
  movedHere: "Sudah bermain di PC lain?",
  moveHow: "Ambil kode dari halaman nama Anda di PC itu, atau minta kepada pengelola.",
  code: "Kode",
  continueHere: "Lanjutkan di sini",
  title: "Halaman Anda",
  record: "Catatan dan riwayat pertandingan Anda",
  rename: "Ganti nama",
  moveTitle: "Pindah ke PC lain",
  moveIntro: "Pertandingan Anda ikut pindah, bahkan di tengah giliran.",
  showCode: "Tampilkan kode",
  moveSteps: (minutes) =>
    `Di PC tujuan, pilih “Sudah bermain di PC lain?”, lalu ketik nama Anda dan kode ini. ` +
    `Kode berlaku sekali, selama ${minutes} menit.`,
  signOut: "Keluar",
  signOutWarning: "Jika keluar, nama Anda boleh dipakai orang lain dan pertandingan yang belum " +
    "selesai dianggap menyerah.",
});
