export const practice = {
  title: "Latihan",
  question: "Di mana kapal paling mungkin berada?",
  afloat: "Belum tenggelam:",
  shipOf: "Kapal {length} petak",
  mayTouch: "Kapal boleh bersentuhan.",
  neverTouch: "Kapal tidak pernah bersentuhan, di sudut sekalipun.",
  stages: {
    few: {
      name: "Satu kapal",
      hint:
        "Lingkaran berarti meleset. Cari tiap cara kapal masih bisa terletak, mendatar atau menurun. Klik petak yang paling sering tertutupi.",
    },
    more: {
      name: "Lebih lapang",
      hint:
        "Hitung cara yang mendatar, lalu yang menurun. Klik petak yang paling sering tertutupi.",
    },
    hit: {
      name: "Setelah kena",
      hint:
        "Kapal pasti melalui petak yang terbakar. Klik petak terbuka yang paling sering tertutupi.",
    },
    two: {
      name: "Dua kapal",
      hint:
        "Satu cara berarti tempat untuk kedua kapal. Letakkan yang panjang, lalu lihat di mana yang lain masih muat. Klik petak yang paling sering tertutupi.",
    },
    real: {
      name: "Dari pertandingan",
      hint:
        "Caranya terlalu banyak untuk dihitung sendiri. Cari tempat yang paling lapang bagi kapal, lalu klik. Mendekati yang terbaik sudah cukup.",
    },
  },
  right: "Benar!",
  nearEnough: "Cukup dekat!",
  wrong: "Ada petak yang lebih mungkin.",
  yours:
    "Anda memilih {cell}. Petak itu tertutupi dalam {covering, number} dari {ways, number} cara: {covering, number} ÷ {ways, number} = {chance}.",
  best: "Yang paling mungkin adalah {cell}: {covering, number} ÷ {ways, number} = {chance}.",
  everyWay:
    "Inilah semua {ways} caranya, dengan centang jika {cell} tertutupi. Papan menghitungnya untuk tiap petak.",
  byShip: "Semua cara sudah dihitung. Inilah yang menutupi {cell}:",
  ways: "{ways, number} cara",
  percentages: "Angka di papan adalah peluang, dalam persen.",
  next: "Lanjut",
  anotherSet: "Soal baru",
  positions: "Soal dalam paket ini",
  place: "{number} dari {positions} · {stage}",
  score: "Benar {solved} dari {tried}",
  states: {
    untried: "Soal {number}",
    solved: "Soal {number}: benar",
    missed: "Soal {number}: belum tepat",
  },
  share: "Soal yang sama untuk seluruh kelas:",
} as const;
