export const plans = {
  title: "Rencana pelajaran",
  printHow: "Ctrl+P mencetaknya pada satu halaman.",
  aim: "Tujuan",
  setUp: "Persiapan",
  lesson: "Kegiatan 45 menit",
  showPosition: "Buka soal {number} untuk proyektor",
  questions: "Pertanyaan untuk siswa",
  afterwards: "Tindak lanjut",

  coordinates: {
    name: "Koordinat",
    title: "Koordinat: tiap tembakan adalah titik",
    aim:
      "Siswa membaca dan menulis titik sebagai (x, y), mula-mula dengan bilangan positif, lalu di keempat kuadran. Mereka perlu mengenal garis bilangan, termasuk bilangan negatif.",
    setUp: [
      "Mulai kelas, lalu buka halaman proyektor. Siswa masuk di {address}.",
      "Gambar sepasang sumbu dari 1 sampai 7 di papan tulis.",
      "Tombol tiap langkah menyiapkan semuanya, dan menutup arkade. Kedua turnamen mengikutkan semua siswa, dengan aturan Kilat, hanya mengetik, dan 60 detik per tembakan.",
    ],
    steps: [
      {
        button: "Kumpulkan di lobi",
        text:
          "Siswa masuk. Sembunyikan kapal tiga petak pada sumbu Anda, dan minta kelas menyebut tembakan sampai kapal tenggelam. Tandai tiap titik persis seperti yang disebut: mendatar dahulu, lalu ke atas.",
      },
      {
        button: "Mulai babak 1: (x, y)",
        text:
          "Turnamen 8 menit dengan sumbu (x, y). Klik tidak menembak: tiap tembakan harus diketik, misalnya 3,4. Perhatikan siswa yang menghitung baris dari atas.",
      },
      {
        button: "Akhiri babak dan bekukan",
        text:
          "Pindahkan titik asal gambar Anda ke tengah, sehingga kedua sumbu berjalan dari −3 sampai 3. Kenalkan keempat kuadran, lalu ajukan dua pertanyaan pertama.",
      },
      {
        button: "Mulai babak 2: empat kuadran",
        text:
          "Turnamen 18 menit dengan empat kuadran. Setelah kena, siswa menyebut keempat titik di sebelahnya sebelum mengetik salah satunya.",
      },
      {
        button: "Akhiri babak dan bekukan",
        text:
          "Proyektor menampilkan klasemen. Ajukan pertanyaan lainnya. Tiap siswa menuliskan titik-titik kapal empat petak yang memotong sumbu y.",
      },
    ],
    questions: [
      {
        ask: "Apakah (2, 3) sama dengan (3, 2)? Kapan urutannya tidak berpengaruh?",
        answer: "Tidak. Hanya jika x sama dengan y: titik-titik itu terletak pada satu diagonal.",
      },
      {
        ask: "Di kuadran berapa (−2, 1)? Bagaimana dengan (0, −3)?",
        answer: "Kuadran II. (0, −3) tidak berada di kuadran mana pun: letaknya pada sumbu y.",
      },
      {
        ask: "Tembakan di (−1, 2) kena. Di mana sisa kapal itu mungkin berada?",
        answer: "Di (−2, 2), (0, 2), (−1, 1), atau (−1, 3): satu bilangan berubah sebesar 1.",
      },
      {
        ask: "Sebuah kapal terletak mendatar. Apa kesamaan semua titiknya?",
        answer: "Nilai y-nya. Kapal itu terletak pada garis seperti y = 2.",
      },
      {
        ask: "Kapal membentang dari (1, −2) ke (3, −2). Di mana bayangannya terhadap sumbu y?",
        answer: "Dari (−1, −2) ke (−3, −2): x berganti tanda, y tetap.",
      },
    ],
    afterwards:
      "Laporan pelajaran menghitung titik yang diketik tiap siswa dengan benar, di luar papan, atau tertukar, dan buku nilai memuat kedua turnamen. Jika kelas belum mengenal bilangan negatif, pakai (x, y) juga untuk turnamen kedua.",
  },

  chances: {
    name: "Peluang",
    title: "Peluang: di mana kapal paling mungkin berada?",
    aim:
      "Siswa menentukan peluang dengan mencacah cara yang sama mungkinnya, memakainya untuk memilih, dan membedakan pilihan yang baik dari yang beruntung. Mereka perlu mengenal pecahan dan persen.",
    setUp: [
      "Mulai kelas, lalu buka halaman proyektor. Siswa masuk di {address}.",
      "Tiap siswa memerlukan kertas berpetak.",
      "Tombol tiap langkah menyiapkan semuanya, dan menutup arkade.",
    ],
    steps: [
      {
        button: "Kumpulkan di lobi",
        text:
          "Gambar sebaris lima petak yang menyembunyikan kapal tiga petak. Minta kelas memilih petak untuk ditembak. Lalu gambar ketiga cara kapal itu terletak, dan hitung berapa yang menutupi tiap petak: 1, 2, 3, 2, 1.",
      },
      {
        button: "Arahkan semua ke latihan",
        text:
          "Semua mendapat 20 soal yang sama. Pada dua belas soal pertama mereka menggambar semua cara di kertas sebelum mengeklik, lalu mencocokkannya dengan daftar di layar. Hanya jawaban pertama yang dihitung.",
      },
      {
        button: "Bekukan semua layar",
        text:
          "Kerjakan bersama soal 13, yang memuat dua kapal, di proyektor. Jawaban Anda sendiri tidak dihitung. Ajukan tiga pertanyaan pertama.",
      },
      {
        button: "Mulai pertandingan tiap siswa",
        text:
          "Tiap siswa melawan Pemburu dengan aturan Kilat, membuka ulasan, dan mencoba lagi tembakannya yang paling merugikan. Ulasan bisa memuji sudut: pertanyaan keempat menjelaskan sebabnya.",
      },
      {
        button: "Bekukan semua layar",
        text:
          "Tanyakan siapa yang menang meski sial, dan siapa yang kalah meski pilihannya sudah baik. Ajukan tiga pertanyaan terakhir.",
      },
    ],
    questions: [
      {
        ask: "Kapal bisa terletak dengan 8 cara, dan 6 menutupi suatu petak. Berapa peluangnya?",
        answer: "6 ÷ 8 = 75%, asalkan semua cara sama mungkinnya.",
      },
      {
        ask: "Jika kapalnya satu, mengapa sudut buruk untuk tembakan pertama?",
        answer: "Kapal tiga petak menutupi sudut dengan 2 cara, dan petak di tengah dengan 6 cara.",
      },
      {
        ask: "Untuk satu kapal tiga petak, jumlah peluang semua petak adalah 300%. Mengapa?",
        answer: "Tiap cara terhitung tiga kali, sekali untuk tiap petak yang ditutupinya.",
      },
      {
        ask: "Lalu mengapa ulasan aturan Kilat menyukai tepi, bahkan sudut?",
        answer:
          "Keempat kapalnya tidak boleh bersentuhan. Kapal di tepi menyisakan lebih banyak ruang bagi yang lain, jadi lebih banyak armada punya kapal di sana. Peluang sudut sekitar 21%; jika kapal boleh bersentuhan, hanya 13%.",
      },
      {
        ask: "Petak yang paling mungkin ditembak, tetapi meleset. Apakah pilihannya buruk?",
        answer:
          "Tidak. Peluang 75% meleset sekali dari empat kali. Nilailah pilihan dari apa yang bisa diketahui.",
      },
      {
        ask: "Apakah semua cara sungguh sama mungkinnya jika teman yang menyembunyikan kapal?",
        answer: "Tidak: orang punya kebiasaan. Coba lawan Laksamana tiga kali dengan satu armada.",
      },
    ],
    afterwards:
      "Laporan pelajaran menunjukkan soal mana yang dijawab benar oleh tiap siswa. Tiap pelajaran mendapat 20 soal baru.",
  },

  programming: {
    name: "Pemrograman",
    title: "Pemrograman: ajari bot berburu",
    aim:
      "Siswa mengubah strategi menjadi kode, dan menilai tiap perubahan dengan mengukurnya. Mereka perlu mengenal daftar, perulangan, dan if, dalam Python atau JavaScript.",
    setUp: [
      "Mulai kelas. Siswa masuk di {address}. Tidak ada yang perlu dipasang, dan dua siswa bisa berbagi satu PC.",
      "Buat tabel dua kolom di papan tulis: ide, dan jumlah meleset per armada.",
      "Tombol tiap langkah menyiapkan semuanya, dan menutup arkade.",
    ],
    steps: [
      {
        button: "Arahkan semua ke editor",
        text:
          "Siswa menekan Tonton. Baca contohnya bersama: ia mendaftar petak yang belum ditembak, lalu memilih satu secara acak. Lalu semua menekan Uji, dan mendapat sekitar 55 kali meleset.",
      },
      {
        button: "Bekukan semua layar",
        text:
          "Catat di tabel. Tanyakan apa yang dilakukan contoh itu tetapi tidak akan dilakukan manusia. Sepakati aturan yang lebih baik dengan kata-kata: jika ada x, tembak di sebelahnya.",
      },
      {
        button: "Kembali ke editor",
        text:
          "Siswa menulis aturan itu, dengan Tonton untuk mencari kesalahan dan Uji untuk mengukur. Petunjuk: kumpulkan petak terbuka di sebelah x dalam daftar kedua, dan pakai daftar itu jika tidak kosong. Ide berikutnya: ikuti garis dua petak yang kena; cari dengan pola papan catur. Catat tiap hasil di tabel.",
      },
      {
        button: "Mulai turnamen bot",
        text:
          "Turnamen 8 menit untuk bot, dengan aturan Perang laut. Siswa menekan Ikutkan di editor dan membiarkan tabnya terbuka. Tampilkan halaman proyektor.",
      },
      {
        button: "Akhiri turnamen dan bekukan",
        text:
          "Siswa yang botnya paling jarang meleset menjelaskan aturannya. Ajukan pertanyaan di bawah.",
      },
    ],
    questions: [
      {
        ask: "Mengapa Uji memainkan 100 armada, dan selalu armada yang sama?",
        answer: "Satu pertandingan banyak ditentukan nasib. Armada yang sama membuatnya adil.",
      },
      {
        ask: "Apa masalahnya jika x berada di tepi papan?",
        answer:
          "Baris 10 tidak ada, dan di Python baris −1 adalah baris terakhir. Pastikan petak di sebelahnya bernomor 0 sampai 9.",
      },
      {
        ask: "Kapal mana yang pasti ditemukan oleh pola papan catur?",
        answer: "Semua yang panjangnya dua petak atau lebih, karena menutupi kedua warna.",
      },
      {
        ask: "Apakah bot yang paling jarang meleset menjuarai turnamen? Haruskah begitu?",
        answer: "Tidak harus. Beberapa pertandingan belum cukup untuk menunjukkan selisih kecil.",
      },
    ],
    afterwards:
      "Program tersimpan untuk pelajaran berikutnya, dan /bots menunjukkan catatan tiap bot. Untuk mengalahkan Pemburu, hitung berapa cara kapal yang tersisa bisa menutupi tiap petak.",
  },

  revision: {
    name: "Mengulang",
    title: "Mengulang materi: jawaban benar mengisi meriam",
    aim:
      "Siswa mengingat kembali materi pelajaran apa pun, dan mencoba lagi soal yang salah. Anda tahu soal mana yang perlu diajarkan ulang.",
    setUp: [
      "Sebelum pelajaran, tempel 20 sampai 40 soal di halaman Soal pada konsol, lalu aktifkan paketnya. Jika belum ada yang aktif, tombol pertama mengaktifkan paket terbaru Anda, atau Perkalian.",
      "Mulai kelas, lalu buka halaman proyektor. Siswa masuk di {address}.",
      "Tombol tiap langkah menyiapkan semuanya, dan menutup arkade. Kedua turnamen mengikutkan semua siswa, dengan aturan Kilat dan 60 detik per tembakan.",
    ],
    steps: [
      {
        button: "Kumpulkan, aktifkan soal",
        text:
          "Siswa masuk. Jelaskan aturannya: jawaban benar mengisi dua peluru, dan satu tembakan memakai satu. Mereka boleh menjawab saat lawan membidik. Hanya percobaan pertama yang masuk buku nilai.",
      },
      {
        button: "Mulai babak 1",
        text:
          "Turnamen 15 menit. Buka Jawaban di konsol, lalu dampingi siswa yang paling sedikit benar.",
      },
      {
        button: "Akhiri babak dan bekukan",
        text:
          "Di Jawaban, tampilkan soal tersulit di proyektor. Jawaban salah tampil tanpa nama. Bahas bersama, lalu tampilkan jawabannya. Ulangi untuk dua soal lagi.",
      },
      {
        button: "Mulai babak 2",
        text: "Turnamen 12 menit. Sementara itu, terima jawaban ketikan yang ternyata benar.",
      },
      {
        button: "Akhiri babak dan bekukan",
        text:
          "Proyektor menampilkan klasemen. Tiap siswa menuliskan satu soal yang salah dijawabnya, dan alasan jawaban yang benar.",
      },
    ],
    questions: [
      {
        ask: "Mengapa ada yang memberi jawaban salah ini?",
        answer: "Biarkan siswa menemukan gagasan di baliknya. Tidak ada yang harus mengaku.",
      },
      {
        ask: "Untuk soal apa jawaban itu menjadi benar?",
        answer: "Ini menunjukkan dua hal mana yang tertukar.",
      },
      {
        ask: "Bagaimana kalian mengingatnya minggu depan?",
        answer: "Mintalah alasan, contoh, atau gambar.",
      },
    ],
    afterwards:
      "Buku nilai memuat jumlah soal yang ditanyakan kepada tiap siswa, dan yang benar pada percobaan pertama. Pakai paket yang sama beberapa minggu lagi, lalu bandingkan.",
  },
} as const;
