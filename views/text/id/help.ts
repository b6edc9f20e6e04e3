export const help = {
  title: "Cara bermain",
  steps: [
    [
      "Sembunyikan armada",
      "Klik papan untuk menaruh tiap kapal, atau tekan Acak. Lalu tekan Siap.",
    ],
    ["Tembak", "Saat giliran Anda, klik satu petak di perairan lawan sebelum waktunya habis."],
    ["Tenggelamkan semua", "Kapal tenggelam jika semua petaknya kena. Habiskan armada lawan!"],
  ],
  legend: "Arti tanda",
  ruleSets: {
    sea: "Sepuluh kapal yang tidak boleh bersentuhan, termasuk di sudut. Jika kena, tembak lagi.",
    classic: "Lima kapal yang boleh bersentuhan. Giliran selalu berganti, kena ataupun meleset.",
    quick: "Empat kapal di papan 7 × 7. Kapal tidak boleh bersentuhan, dan jika kena, tembak lagi.",
    salvo:
      "Armada klasik. Tandai satu petak per kapal Anda yang tersisa, lalu tembak sekaligus. Jika waktu habis, petak yang sudah ditandai ditembak.",
    arsenal:
      "Armada klasik, dengan tiga senjata sekali pakai yang menghabiskan giliran. Pilih satu, klik untuk membidik, lalu tekan Tembak.",
  },
  weapons: {
    bomb: "Menembak satu petak dan empat petak di sebelahnya.",
    torpedo: "Meluncur dari kiri sepanjang satu baris sampai mengenai kapal.",
    sonar: "Menghitung petak kapal yang belum kena dalam kotak 3 × 3.",
  },
  clockTitle: "Waktu dan skor",
  clock:
    "Jika waktu habis, giliran berpindah. Tiga kali berturut-turut berarti kalah. Kapal yang tenggelam bernilai 10 poin per petak.",
  keysTitle: "Papan ketik dan layar sentuh",
  keys: [
    ["← ↑ → ↓", "Berpindah petak"],
    ["Enter", "Menembak, menaruh, atau mengangkat kapal"],
    [
      "B 7",
      "Melompat ke petak dengan mengetik namanya",
    ],
    ["R", "Memutar kapal (atau klik kanan)"],
    ["T", "Mengetik petak yang akan ditembak"],
    ["P", "Memberi tanda pensil pribadi di perairan lawan (atau klik kanan, atau tekan lama)"],
  ],
  touch: "Seret kapal untuk memindahkannya. Ketuk kapal untuk mengangkatnya lagi.",
  back: "Kembali bermain",
} as const;
