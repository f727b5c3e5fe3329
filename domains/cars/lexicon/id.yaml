name: Mobil
keywords: [mobil, mobil bekas, mobil dijual, jual mobil, mobkas, kendaraan, transmisi, bahan bakar, kapasitas mesin,
  jarak tempuh, tipe bodi, varian, STNK, BPKB, pajak hidup, pajak panjang, plat, tangan pertama, bebas banjir,
  bebas tabrak, servis rutin, tukar tambah, surat lengkap, ganjil genap, simulasi kredit]
actions: [hubungi penjual, chat penjual, chat dengan penjual, tampilkan nomor, lihat nomor, ajukan penawaran,
  ajukan kredit, jadwalkan test drive, pesan mobil, laporkan iklan]
against: [sepeda motor, motor bekas, motor dijual, skuter, skutik, moge, kapal, perahu, truk, alat berat, suku cadang,
  onderdil, sparepart, aksesoris mobil, ban mobil, velg dan ban, sewa mobil, rental mobil, lepas kunci, berita otomotif,
  ulasan mobil, kelebihan dan kekurangan, resmi meluncur, ulasan, tes, uji coba, komparasi, perbandingan, peringkat,
  mobil terbaik, berita, spesifikasi teknis, forum, sewa, disewakan, per hari, jual motor, motor matic, motor bebek]
attributes:
  make:
    name: Merek
    keywords: [Merek, merk, pabrikan]
  model:
    name: Model
    keywords: [Model, tipe, tipe mobil]
  year:
    name: Tahun
    keywords: [Tahun, thn, th, tahun pembuatan, tahun produksi, tahun perakitan, tahun kendaraan, tahun registrasi, NIK]
    rivals: [pajak, masa berlaku, STNK, anggota sejak, bergabung, garansi, diposting, tayang, diperbarui]
  price:
    rivals: [harga baru, pajak tahunan, balik nama, asuransi, total DP, tenor]
  mileage:
    name: Jarak tempuh
    keywords: [Jarak tempuh, kilometer, km, odometer, odo]
    rivals: [jangkauan, daya jelajah, jarak dari, garansi, konsumsi, per tahun, kecepatan maksimum]
  fuel:
    name: Bahan bakar
    keywords: [Bahan bakar, tipe bahan bakar, jenis bahan bakar, BBM]
    terms:
      petrol: [bensin, pertamax, pertalite]
      diesel: [diesel, solar]
      electric: [listrik, elektrik]
      hybrid: [hibrida, hibrid]
      lpg: [elpiji, LGV]
      cng: [BBG, gas alam]
      flex: [bioetanol]
      hydrogen: [hidrogen]
    rivals: [spion elektrik, spion listrik, jok elektrik, kursi elektrik, jendela elektrik, kaca elektrik,
      pintu elektrik, bagasi elektrik, lipat elektrik, rem parkir elektrik, solar guard]
  transmission:
    name: Transmisi
    keywords: [Transmisi, jenis transmisi, persneling]
    terms:
      manual: [manual, M/T]
      automatic: [otomatis, matic, matik, metik, metic, otomatik, A/T, triptonik]
    rivals: [AC otomatis, AC manual, lampu otomatis, wiper otomatis, pintu otomatis, lipat otomatis, buku manual,
      manual book]
  features:
    name: Fitur
    labels:
      comfort: kenyamanan
      safety: keselamatan
      media: multimedia
      equipment: perlengkapan
      bluetooth: Bluetooth
      smartphone-mirroring: koneksi ponsel
      power-steering: power steering
      alarm: alarm
      radio: radio
    keywords: [Fitur, kelengkapan, perlengkapan]
    terms:
      air-conditioning: [AC, AC dingin, penyejuk udara]
      climate-control: [AC otomatis, AC digital]
      heated-seats: [pemanas kursi, pemanas jok]
      leather-seats: [jok kulit]
      sunroof: [atap panoramik]
      power-windows: [jendela elektrik, kaca elektrik]
      keyless-entry: [kunci pintar]
      cruise-control: [kontrol jelajah]
      abs: [rem ABS]
      airbags: [kantong udara, kantung udara]
      stability-control: [kontrol stabilitas]
      lane-assist: [asisten lajur]
      blind-spot-monitor: [pemantau titik buta]
      parking-sensors: [sensor parkir, sensor mundur]
      rear-camera: [kamera mundur, kamera belakang, kamera parkir]
      navigation: [navigasi]
      cd-player: [pemutar CD]
      alloy-wheels: [velg racing, velg alloy, pelek racing]
      tow-bar: [kait derek]
      four-wheel-drive: [penggerak empat roda]
      led-headlights: [lampu LED]
      xenon-headlights: [lampu xenon, lampu HID]
  body:
    name: Tipe bodi
    labels: { sedan: sedan, hatchback: hatchback, estate: station wagon, coupe: coupe }
    keywords: [Tipe bodi, jenis bodi, jenis mobil]
    terms:
      suv: [SUV, jip]
      convertible: [atap terbuka]
      minivan: [MPV, minibus]
      pickup: [pikap, bak terbuka, kabin ganda]
      van: [van, blind van]
  colour:
    name: Warna
    keywords: [Warna, warna eksterior]
    rivals: [warna interior]
    terms:
      black: [hitam]
      white: [putih]
      grey: [abu-abu, abu]
      silver: [perak]
      blue: [biru]
      red: [merah, marun]
      green: [hijau]
      yellow: [kuning]
      orange: [oranye, jingga]
      brown: [cokelat, coklat]
      beige: [krem]
      gold: [emas]
      purple: [ungu]
  power:
    name: Tenaga
    keywords: [Tenaga, tenaga maksimum, daya maksimum]
    rivals: [daya pengisian, kapasitas baterai]
  seller:
    name: Tipe penjual
    keywords: [Tipe penjual, penjual]
    terms:
      dealer: [diler, showroom]
      private: [individu, perorangan, pribadi, pemilik langsung]
  vin:
    name: Nomor rangka
    keywords: [Nomor rangka, no. rangka, nomor sasis]
