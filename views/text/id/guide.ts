export const guide = {
  parts: [
    {
      title: "Memulai pelajaran",
      lines: [
        "Buka halaman proyektor. Siswa mengklik dua kali Armada, mengetik alamatnya di browser, atau memindai kode QR. Dalam kelas, mereka juga mengetik kode pelajaran yang tampil di sana.",
        "Jika kelas sudah dibuat, tekan namanya. Siswa lalu memilih namanya, dan hasilnya tersimpan dari minggu ke minggu.",
        "“Arahkan semua ke” memindahkan halaman semua siswa sekaligus. Di “Rencana pelajaran”, tiap langkah punya tombol yang menyiapkan semuanya.",
        "Tekan “Mulai turnamen”. Setelah bel, Anda bisa menambah babak gugur untuk 2, 4, atau 8 terbaik.",
        "Buku nilai memuat kehadiran dan poin setiap siswa.",
      ],
    },
    {
      title: "Menjaga ketertiban",
      lines: [
        "“Bekukan semua layar” menutup layar siswa dan menghentikan semua jam. Tidak ada yang hilang.",
        "Tekan kotak seorang siswa untuk mengganti namanya, membisukan, mengeluarkan, atau memindahkannya ke PC lain.",
        "Untuk mencabut kemenangan yang tidak wajar, buka “Hasil” lalu tekan “Batalkan”.",
      ],
    },
    {
      title: "Jika ada masalah",
      lines: [
        "Siswa tidak bisa membuka alamatnya: pastikan jaringannya sama, dan firewall PC ini mengizinkan Armada atau Deno di jaringan privat dan publik.",
        "PC ini menyala ulang: jalankan Armada lagi. Halaman tersambung sendiri, dan semua pertandingan berlanjut.",
        "Anda lupa kata sandi, atau siswa melihatnya: ketik h lalu Enter di jendela Armada, masuk dengan kodenya, lalu simpan kata sandi baru.",
      ],
    },
    {
      title: "Data Anda",
      lines: [
        "Semuanya ada di berkas armada.db di PC ini. Jendela Armada menunjukkan foldernya.",
        "Folder “backups” di sebelahnya berisi salinan untuk lima hari pemakaian terakhir. Untuk menyimpan salinan di tempat lain, tekan “Unduh cadangan”.",
        "Untuk kembali ke sebuah salinan, atau membawa data ke flashdisk, tekan “Cadangan dan pemulihan” di konsol.",
        "Apa yang Anda hapus juga dihapus dari salinan otomatis. Konsol memberi tahu jika itu gagal.",
      ],
    },
  ],
} as const;
