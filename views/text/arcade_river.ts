import { FEWEST_CROSSINGS } from "../../game/arcade/river.ts";
import { catalogue } from "../language.ts";

export const riverText = catalogue({
  title: "River crossing",
  teaser: "Ferry everyone across before somebody becomes lunch.",
  help: [
    "Take the vegetables, the sheep and the tiger from the red bank to the green bank.",
    "The boat carries the ferryman and one of them at most.",
    "Without the ferryman, the sheep eats the vegetables and the tiger eats the sheep.",
    "Click an item to load or unload it, and the boat to cross. Or press 1, 2 or 3, and ← or →.",
  ],
  figure: (crossings: number): string => `${crossings} crossings`,
  crossings: "Crossings",
  fewest: "Fewest",
  newGame: "New game",
  scene: "The river",
  cross: "Cross",
  items: { vegetables: "Vegetables", sheep: "Sheep", tiger: "Tiger" },
  banks: { red: "Red bank", green: "Green bank" },
  places: { red: "on the red bank", green: "on the green bank", aboard: "in the boat" },
  eaten: "eaten",
  crossTo: { red: "Cross to the red bank", green: "Cross to the green bank" },
  start: "Get all three to the green bank. Who goes first?",
  moored: (where: string): string => `The ferryman is ${where}. Load one, or cross alone.`,
  loaded: (item: string): string => `${item} aboard. Cross, or unload.`,
  sailing: "Crossing the river…",
  meals: { vegetables: "the sheep ate the vegetables", sheep: "the tiger ate the sheep" },
  lost: (where: string, meals: string[]): string =>
    `Oh no! Unguarded ${where}, ${meals.join(", then ")}.`,
  perfect: `Perfect! All safe in ${FEWEST_CROSSINGS} crossings, the fewest possible.`,
  won: (crossings: number): string =>
    `All safe in ${crossings} crossings! It can be done in ${FEWEST_CROSSINGS}.`,
}, {
  title: "Menyeberangi sungai",
  teaser: "Seberangkan semuanya sebelum ada yang jadi santapan.",
  help: [
    "Bawa sayuran, domba, dan harimau dari tepi merah ke tepi hijau.",
    "Selain tukang perahu, perahu hanya muat satu.",
    "Jika ditinggal, domba memakan sayuran dan harimau memakan domba.",
    "Klik muatan untuk menaikkan atau menurunkannya, dan klik perahu untuk menyeberang. " +
    "Bisa juga dengan tombol 1, 2, atau 3, dan ← atau →.",
  ],
  figure: (crossings) => `${crossings} kali`,
  crossings: "Menyeberang",
  fewest: "Minimum",
  newGame: "Main baru",
  scene: "Sungai",
  cross: "Menyeberang",
  items: { vegetables: "Sayuran", sheep: "Domba", tiger: "Harimau" },
  banks: { red: "Tepi merah", green: "Tepi hijau" },
  places: { red: "di tepi merah", green: "di tepi hijau", aboard: "di perahu" },
  eaten: "sudah dimakan",
  crossTo: { red: "Menyeberang ke tepi merah", green: "Menyeberang ke tepi hijau" },
  start: "Bawa ketiganya ke tepi hijau. Siapa lebih dulu?",
  moored: (where) => `Tukang perahu ada ${where}. Naikkan satu, atau menyeberang sendiri.`,
  loaded: (item) => `${item} sudah di perahu. Seberangkan atau turunkan.`,
  sailing: "Sedang menyeberang…",
  meals: { vegetables: "domba memakan sayuran", sheep: "harimau memakan domba" },
  lost: (where, meals) => `Aduh! Ditinggal ${where}, ${meals.join(", lalu ")}.`,
  perfect: `Sempurna! Semua selamat dengan hanya ${FEWEST_CROSSINGS} kali menyeberang.`,
  won: (crossings) =>
    `Semua selamat dengan ${crossings} kali menyeberang! Sebenarnya cukup ${FEWEST_CROSSINGS} kali.`,
});
