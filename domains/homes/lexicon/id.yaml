name: Properti
keywords: [properti, rumah dijual, rumah disewakan, jual rumah, sewa rumah, apartemen, perumahan, hunian, kontrakan,
  kamar tidur, kamar mandi, luas tanah, luas bangunan, sertifikat, SHM, HGB, IMB, KPR, daya listrik, carport, siap huni,
  bebas banjir, jumlah lantai, agen properti, cluster]
actions: [hubungi agen, kontak agen, tanya agen, hubungi pemilik, tanya pemilik, jadwalkan survei, jadwalkan kunjungan,
  ajukan sewa, ajukan KPR, minta brosur, tampilkan nomor]
against: [hotel, penginapan, homestay, per malam, sewa harian, jumlah tamu, menginap, pesan kamar, termasuk sarapan,
  pembatalan gratis, laporan pasar, indeks harga, berita properti, panduan KPR, tips membeli rumah, desain rumah,
  inspirasi desain, dicari rumah, liburan, akomodasi, staycation, sewa villa, tren harga, harga rata-rata, statistik,
  direktori agen, cari agen, daftar agen, suku bunga KPR]
attributes:
  title:
    markers: [dijual, disewakan, dikontrakkan, rumah, apartemen, vila, kost, minimalis, mewah, murah, strategis,
      siap huni, asri, hook, jual cepat, BU]
  offer:
    name: Tipe iklan
    keywords: [Tipe iklan, jenis iklan, jenis transaksi]
    terms:
      rent: [disewakan, sewa, disewa, di sewakan, dikontrakkan, dikontrakan, kontrakan, harga sewa]
      sale: [dijual, jual, di jual, harga jual, beli]
  price:
    keywords: [harga sewa, biaya sewa, uang sewa, sewa]
    rivals: [harga per meter, per meter, per m², per m2, IPL, iuran, biaya perawatan, uang jaminan, deposit, komisi,
      KPR, cicilan mulai, biaya notaris, BPHTB, PBB, NJOP, booking fee]
  area:
    name: Luas bangunan
    keywords: [Luas bangunan, LB, L. bangunan, luas, luas unit, bangunan, luas semi gross]
    rivals: [luas tanah, LT, L. tanah, tanah, luas lahan, lebar jalan, lebar muka, taman, balkon]
  rooms:
    name: Jumlah ruangan
    keywords: [Jumlah ruangan]
    counters: [ruangan]
  bedrooms:
    name: Kamar tidur
    keywords: [Kamar tidur, KT, K. tidur, kmr tidur, jumlah kamar, jumlah kamar tidur]
    counters: [kamar tidur, KT, kamar, kmr, K. tidur, kmr tidur]
    rivals: [kamar pembantu, kamar tidur pembantu, KT pembantu, kamar ART]
    terms:
      0: [tipe studio]
  bathrooms:
    name: Kamar mandi
    keywords: [Kamar mandi, KM, K. mandi, kmr mandi, jumlah kamar mandi]
    counters: [kamar mandi, KM, K. mandi, kmr mandi]
    rivals: [kamar mandi pembantu, KM pembantu]
  type:
    name: Tipe properti
    labels: { maisonette: apartemen dua lantai, bungalow: bungalo }
    keywords: [Tipe properti, jenis properti]
    terms:
      apartment: [apartemen, apartement, kondominium, rumah susun, rusun]
      studio: [tipe studio, apartemen studio]
      penthouse: [griya tawang]
      house: [rumah, rumah tinggal]
      detached: [rumah tunggal]
      semi-detached: [rumah kopel]
      terraced: [rumah deret, rumah bandar]
      villa: [vila]
      room: [kamar kos, kos, kost, indekos, kosan]
      land: [tanah kavling, kavling, kaveling, tanah dijual, jual tanah, dijual tanah, tanah kosong]
    rivals: [rumah sakit, rumah makan, rumah ibadah, rumah tangga]
  floor:
    name: Lantai
    keywords: [Lantai, posisi lantai, lantai ke, di lantai]
    rivals: [jumlah lantai, total lantai, tingkat]
    terms:
      0: [lantai dasar]
  features:
    name: Fasilitas
    labels: { outdoors: area luar, building: gedung, interior: interior }
    keywords: [Fasilitas, fitur]
    terms:
      balcony: [balkon]
      terrace: [teras]
      garden: [taman, halaman belakang, kebun]
      pool: [kolam renang]
      sea-view: [pemandangan laut, view laut]
      parking: [tempat parkir, parkir, carport]
      garage: [garasi]
      lift: [lift]
      cellar: [ruang bawah tanah]
      step-free: [akses kursi roda]
      new-build: [bangunan baru, rumah baru]
      furnished: [berperabot, perabotan lengkap, full furnish]
      fitted-kitchen: [kitchen set]
      air-conditioning: [AC, pendingin ruangan]
      fireplace: [perapian]
      underfloor-heating: [pemanas lantai]
      pets-allowed: [boleh bawa hewan, ramah hewan peliharaan]
