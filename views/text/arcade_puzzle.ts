import { RANKED_FROM } from "../../game/arcade/puzzle.ts";
import { catalogue } from "../language.ts";

const moves = (count: number): string => count === 1 ? "1 move" : `${count} moves`;

export const puzzleText = catalogue({
  title: "Sliding puzzle",
  teaser: "Put the picture back together in as few moves as you can.",
  help: [
    "Press Shuffle, then Stop. Slide the tiles until they read 1 to 8, with the gap last.",
    "Click a tile beside the gap, or use the arrow keys.",
    "The fewer moves you waste, the better your record. Time breaks a tie.",
    `A run with a hint sets no record, nor does a deal that needs fewer than ${RANKED_FROM} moves.`,
  ],
  figure: (extra: number): string => extra === 0 ? "Perfect" : `+${moves(extra)}`,
  moves: "Moves",
  fewest: "Fewest",
  shuffle: "Shuffle",
  stop: "Stop",
  hint: "Hint",
  board: "Tiles",
  gap: "gap",
  tile: (tile: number, row: number, column: number): string =>
    `Tile ${tile}, row ${row}, column ${column}`,
  movable: "can slide",
  idle: "Press Shuffle to mix up the tiles.",
  shuffling: "Shuffling… Press Stop when you are ready.",
  playing: "Slide the tiles into order, from 1 to 8.",
  hinted: (tile: number): string => `Hint: slide tile ${tile}.`,
  perfect: (made: number): string => `Perfect! Solved in ${moves(made)}, the fewest possible.`,
  solved: (made: number, fewest: number): string =>
    `Well done! Solved in ${moves(made)}; the fewest possible is ${fewest}.`,
  usedHint: "A run with a hint sets no record.",
  tooEasy: "This deal is too easy for a record.",
}, {
  title: "Puzzle geser",
  teaser: "Susun kembali gambarnya dengan langkah sesedikit mungkin.",
  help: [
    "Tekan Acak, lalu Berhenti. Geser ubin sampai urut dari 1 hingga 8, dengan kotak kosong di akhir.",
    "Klik ubin di sebelah kotak kosong, atau pakai tombol panah.",
    "Makin sedikit langkah yang terbuang, makin baik rekor Anda. Jika seri, waktu yang menentukan.",
    `Rekor tidak dicatat jika Anda memakai petunjuk atau susunannya butuh kurang dari ${RANKED_FROM} langkah.`,
  ],
  figure: (extra) => extra === 0 ? "Sempurna" : `+${extra} langkah`,
  moves: "Langkah",
  fewest: "Minimum",
  shuffle: "Acak",
  stop: "Berhenti",
  hint: "Petunjuk",
  board: "Ubin",
  gap: "kosong",
  tile: (tile, row, column) => `Ubin ${tile}, baris ${row}, kolom ${column}`,
  movable: "bisa digeser",
  idle: "Tekan Acak untuk mengacak ubin.",
  shuffling: "Mengacak… Tekan Berhenti jika sudah siap.",
  playing: "Geser ubin sampai urut dari 1 hingga 8.",
  hinted: (tile) => `Petunjuk: geser ubin ${tile}.`,
  perfect: (made) => `Sempurna! Selesai dalam ${made} langkah, tidak bisa lebih sedikit lagi.`,
  solved: (made, fewest) => `Selamat! Selesai dalam ${made} langkah; minimumnya ${fewest}.`,
  usedHint: "Dengan petunjuk, rekor tidak dicatat.",
  tooEasy: "Susunan ini terlalu mudah untuk masuk rekor.",
});
