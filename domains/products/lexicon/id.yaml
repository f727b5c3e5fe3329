name: Produk
keywords: [produk, keranjang, belanja, toko, stok, terjual, gratis ongkir, bebas ongkir, ongkos kirim, pengiriman,
  garansi resmi, bayar di tempat, deskripsi produk, detail produk, spesifikasi, ulasan pembeli, etalase, grosir,
  terlaris, min. pemesanan, dikirim dari, metode pembayaran]
actions: [tambah ke keranjang, tambahkan ke keranjang, masukkan keranjang, masukkan ke keranjang, tambah ke troli,
  beli sekarang, beli langsung, pesan sekarang, pesan via WhatsApp, ingatkan saya]
against: [ulasan lengkap, kelebihan dan kekurangan, forum, resep, cara membuat, bahan-bahan, hotel, penginapan,
  tiket pesawat, penerbangan, tiket konser, pesan tiket, paket wisata, disewakan, rental, per malam, bocoran,
  lowongan kerja, perbandingan, 10 rekomendasi, daftar menu, harga menu, restoran, tiket, paket langganan, motor bekas,
  kapal dijual, perahu dijual, traktor bekas]
attributes:
  brand:
    name: Merek
    keywords: [Merek, merk, produsen]
  sku:
    name: Kode produk
    keywords: [Kode produk, kode barang, nomor produk, nomor model]
  gtin:
    name: Kode batang
    keywords: [Kode batang, kode barcode]
  availability:
    name: Ketersediaan
    keywords: [Ketersediaan, stok, status stok]
    terms:
      in-stock: [tersedia, stok tersedia, ready stok, ready stock, ada stok]
      out-of-stock: [stok habis, habis, habis terjual, stok kosong, tidak tersedia]
  seller:
    name: Penjual
    keywords: [Penjual, dijual oleh, nama toko, pelapak]
  shipping:
    name: Ongkos kirim
    keywords: [Ongkos kirim, ongkir, biaya pengiriman, biaya kirim]
    rivals: [min. belanja, minimal belanja, minimum pembelian]
