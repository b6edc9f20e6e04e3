import { catalogue } from "../language.ts";

export const reviewText = catalogue({
  title: "Review",
  backToMatch: "Back to the match",
  nothingToReview: "This match ended before the battle began, so there is nothing to review.",
  start: "Both fleets, before the first shot",
  startHint: "Step with the buttons or the arrow keys.",
  move: (move: number, moves: number): string => `Move ${move} of ${moves}`,
  wasBest: (chance: string): string => `Its chance was ${chance}: no cell was clearly better.`,
  wasWorse: (chance: string, best: string, bestChance: string): string =>
    `Its chance was ${chance}. The best cell was ${best}, at ${bestChance}.`,
  legend: "Numbers are each cell's chance of a hit in percent, from what the shooter could know. " +
    "The dashed cell is the best.",
  first: "First move",
  previous: "Previous move",
  play: "Play",
  next: "Next move",
  last: "Last move",
  link: "Link to this move",
  race: "The race: hits so far, move by move",
  accuracy: "Accuracy",
  accuracyMeans: "How good the cells chosen were, against the best on offer.",
  luck: "Luck",
  luckMeans: "Hits above or below what those cells should have given.",
  hiding: "Hiding",
  hidingMeans: (average: string): string =>
    `Misses that Captain needs to sink this fleet. The average is ${average}; more is better.`,
  workOut: "Work out how well the fleets were hidden",
  costliest: "Costliest shots",
  noneCostly: "No shot was clearly worse than the best.",
  costly: (cell: string, chance: string, best: string, bestChance: string): string =>
    `${cell} had a ${chance} chance, while ${best} had ${bestChance}.`,
  moveNumber: (move: number): string => `Move ${move}`,
}, {
  title: "Ulasan",
  backToMatch: "Kembali ke pertandingan",
  nothingToReview: "Pertandingan berakhir sebelum pertempuran dimulai, jadi tidak ada yang diulas.",
  start: "Kedua armada, sebelum tembakan pertama",
  startHint: "Telusuri dengan tombol di bawah atau tombol panah.",
  move: (move, moves) => `Langkah ${move} dari ${moves}`,
  wasBest: (chance) => `Peluangnya ${chance}: tidak ada petak yang jelas lebih baik.`,
  wasWorse: (chance, best, bestChance) =>
    `Peluangnya ${chance}. Petak terbaik adalah ${best}, dengan ${bestChance}.`,
  legend: "Angka menunjukkan peluang kena tiap petak dalam persen, menurut yang bisa diketahui " +
    "penembak. Petak bergaris putus-putus adalah yang terbaik.",
  first: "Langkah pertama",
  previous: "Langkah sebelumnya",
  play: "Putar",
  next: "Langkah berikutnya",
  last: "Langkah terakhir",
  link: "Tautan ke langkah ini",
  race: "Jalannya laga: jumlah kena dari langkah ke langkah",
  accuracy: "Ketepatan",
  accuracyMeans: "Seberapa baik petak yang dipilih dibandingkan pilihan terbaik.",
  luck: "Keberuntungan",
  luckMeans: "Selisih jumlah kena dengan yang wajar untuk petak-petak itu.",
  hiding: "Penyembunyian",
  hidingMeans: (average) =>
    `Berapa kali Kapten meleset sebelum armada ini habis. Rata-ratanya ${average}; ` +
    `makin banyak makin baik.`,
  workOut: "Hitung seberapa baik armada disembunyikan",
  costliest: "Tembakan paling merugikan",
  noneCostly: "Tidak ada tembakan yang jelas lebih buruk daripada pilihan terbaik.",
  costly: (cell, chance, best, bestChance) =>
    `Peluang ${cell} hanya ${chance}, padahal ${best} ${bestChance}.`,
  moveNumber: (move) => `Langkah ${move}`,
});
