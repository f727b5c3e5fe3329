name: Produk
keywords: [troli, kedai, penghantaran percuma, waranti, kuantiti, membeli-belah, baucar]
actions: [masukkan ke troli, tambah ke bakul, tambah ke dalam troli]
against: [resipi, resepi, tempah tiket, pakej pelancongan, forum, restoran, tiket, motosikal terpakai, traktor]
attributes:
  brand:
    name: Jenama
    keywords: [Jenama, pengeluar]
  sku:
    name: Kod produk
    keywords: [Kod produk, kod item]
  gtin:
    name: Kod bar
    keywords: [Kod bar]
  availability:
    terms:
      in-stock: [ada stok, dalam stok]
      out-of-stock: [kehabisan stok, tiada stok, habis dijual]
  shipping:
    name: Kos penghantaran
    keywords: [Kos penghantaran, caj penghantaran, bayaran pos]
