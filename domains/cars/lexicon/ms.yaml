name: Kereta
keywords: [kereta, kereta terpakai, kereta untuk dijual, kenderaan, perbatuan, kapasiti enjin, cukai jalan, geran,
  bebas kemalangan, sambung bayar]
actions: [tempah pandu uji, tunjuk nombor, buat tawaran]
against: [motosikal, lori, basikal, alat ganti, tayar, aksesori kereta, kereta sewa, sewa kereta, ulasan kereta,
  dilancarkan, ulasan, pandu uji, perbandingan, berita, forum, skuter]
attributes:
  make:
    name: Jenama
    keywords: [Jenama, buatan, pengeluar]
  year:
    name: Tahun
    keywords: [Tahun, tahun dibuat, tahun keluaran, tahun pengeluaran, tahun daftar, tahun pendaftaran]
    rivals: [cukai jalan, waranti, ahli sejak, disiarkan]
  price:
    rivals: [insurans, cukai jalan, tukar nama]
  mileage:
    name: Perbatuan
    keywords: [Perbatuan, jarak perbatuan, bacaan meter]
    rivals: [waranti, jarak pemanduan, penggunaan bahan api]
  fuel:
    name: Bahan api
    keywords: [Bahan api, jenis bahan api]
    terms:
      petrol: [petrol]
      diesel: [diesel, disel]
      electric: [elektrik]
      hybrid: [hibrid]
      cng: [gas asli, NGV]
    rivals: [tingkap elektrik, cermin elektrik, kerusi elektrik]
  transmission:
    name: Transmisi
    keywords: [Transmisi, kotak gear]
    terms:
      automatic: [automatik, auto]
  power:
    name: Kuasa
    keywords: [Kuasa, kuasa maksimum]
