name: Saham
keywords: [saham, bursa efek, IHSG, emiten, kapitalisasi pasar, dividen, volume perdagangan, pasar modal, LQ45]
actions: [beli saham, tambah ke daftar pantau]
against: [kripto, kurs valas, harga emas, reksa dana]
attributes:
  name:
    name: Nama perusahaan
    keywords: [Nama perusahaan, emiten, nama saham]
  symbol:
    name: Kode saham
    keywords: [Kode saham, kode emiten, kode]
  price:
    name: Harga terakhir
    keywords: [Harga terakhir, terakhir, harga, penutupan]
    rivals: [pembukaan, tertinggi, terendah, sebelumnya, penutupan sebelumnya, kapitalisasi pasar, target harga]
  change:
    name: Perubahan
    keywords: [Perubahan, selisih]
  volume:
    name: Volume
    keywords: [Volume, volume perdagangan]
    rivals: [rata-rata volume, frekuensi, nilai transaksi, saham beredar]
