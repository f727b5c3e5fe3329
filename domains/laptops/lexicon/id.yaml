name: Laptop
keywords: [laptop, notebook, komputer jinjing, leptop, laptop gaming, laptop bekas]
against: [ponsel, handphone, tablet, komputer desktop, PC rakitan, monitor, tas laptop, baterai laptop, charger laptop,
  adaptor laptop, keyboard laptop, LCD laptop, meja laptop, dudukan laptop, kipas laptop, stiker laptop, servis laptop,
  sewa laptop, printer, ulasan lengkap, pengujian, perbandingan, laptop terbaik, rekomendasi laptop, peringkat, forum,
  berita]
attributes:
  cpu:
    name: Prosesor
    keywords: [Prosesor, tipe prosesor, jenis prosesor, procesor, prosessor]
  ram:
    name: Memori
    keywords: [Memori, kapasitas RAM, ukuran RAM, memori standar]
    rivals: [memori grafis, memori VGA, maksimal, maks, dapat ditingkatkan, bisa upgrade, penyimpanan, hardisk]
  storage:
    name: Penyimpanan
    keywords: [Penyimpanan, kapasitas penyimpanan, hardisk, harddisk, memori internal]
    rivals: [kapasitas RAM, memori RAM, penyimpanan awan]
  screen:
    name: Ukuran layar
    keywords: [Ukuran layar, layar]
  cpuSpeed:
    name: Kecepatan prosesor
    keywords: [Kecepatan prosesor, frekuensi prosesor]
  gpu:
    name: Kartu grafis
    keywords: [Kartu grafis, grafis, VGA, prosesor grafis]
  os:
    name: Sistem operasi
    keywords: [Sistem operasi]
    terms:
      none: [tanpa sistem operasi, tanpa OS, non OS]
  weight:
    name: Berat
    keywords: [Berat, bobot, berat produk]
    rivals: [berat pengiriman, berat paket, berat satuan, berat kemasan]
