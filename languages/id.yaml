name: Bahasa Indonesia
numbers:
  1: [satu]
  2: [dua]
  3: [tiga]
  4: [empat]
  5: [lima]
  6: [enam]
  7: [tujuh]
  8: [delapan]
  9: [sembilan]
  10: [sepuluh]
multipliers:
  1000: [ribu, rb, ribuan, rban]
  1000000: [juta, jt, jutaan, jtan]
  1000000000: [miliar, milyar, miliaran, milyaran, M]
  1000000000000: [triliun]
currencies:
  IDR: [Rp, rupiah]
  USD: [dolar, dolar AS, dolar Amerika]
  SGD: [dolar Singapura]
  MYR: [ringgit]
  EUR: [euro]
units:
  km: [kilometer]
  mi: [mil]
  m: [meter, mtr]
  cm: [sentimeter]
  in: [inci, inchi]
  m2: [meter persegi, mtr2]
  ha: [hektare, hektar]
  PS: [tenaga kuda, daya kuda, dk, tk]
  kg: [kilogram, kilo]
  g: [gram, gr]
  l: [liter, ltr]
  percent: [persen]
  kmh: [km/jam, kpj]
periods:
  hour: [per jam, perjam, sejam]
  day: [per hari, perhari, harian, sehari, per malam]
  week: [per minggu, perminggu, mingguan, seminggu]
  month: [per bulan, perbulan, bulanan, sebulan, per bln, gaji bulanan]
  year: [per tahun, pertahun, tahunan, setahun, per thn, sewa tahunan]
durations:
  minute: [menit, mnt]
  hour: [jam]
  day: [hari, hr]
  week: [minggu, pekan, mgg]
  month: [bulan, bln]
  year: [tahun, thn, th]
cues:
  next: [berikutnya, selanjutnya, halaman berikutnya, halaman selanjutnya, muat lainnya, muat lebih banyak]
  previous: [sebelumnya, halaman sebelumnya]
  range: [sampai, hingga, s/d, s.d., sampai dengan]
  from: [mulai, mulai dari, minimal, di atas, lebih dari]
  upTo: [hingga, sampai, maksimal, maks, di bawah, kurang dari]
  per: [per, tiap, setiap]
  negation: [tidak, tanpa, bukan, belum, tidak ada]
  today: [hari ini, baru saja]
  yesterday: [kemarin]
  ago: [yang lalu, lalu, yg lalu]
  results: [hasil pencarian, hasil ditemukan, ditemukan, menampilkan, urutkan, urutkan berdasarkan, urut berdasarkan,
    saring, hapus filter, atur ulang, simpan pencarian, pencarian lanjutan, harga terendah, harga tertinggi,
    paling sesuai, paling relevan, termurah, rentang harga, per halaman]
  related: [iklan terkait, iklan serupa, iklan sejenis, produk terkait, produk serupa, produk sejenis, mobil serupa,
    mobil sejenis, properti serupa, properti sejenis, lowongan serupa, lowongan terkait, lowongan lainnya,
    pekerjaan serupa, rekomendasi untuk Anda, rekomendasi untukmu, mungkin Anda suka, Anda mungkin juga suka,
    kamu mungkin juga suka, terakhir dilihat, baru dilihat, lainnya di toko ini, iklan lainnya]
  sponsored: [bersponsor, disponsori, dipromosikan, iklan premium, iklan unggulan, unggulan, sundul, sorotan]
  article: [komentar, tulis komentar, tinggalkan balasan, tinggalkan komentar, balas, kutip, penulis, ditulis oleh,
    diposting oleh, baca juga, artikel terkait, berita terkait, berita terpopuler, daftar isi, menit baca,
    bagikan artikel, redaksi, pewarta]
  chrome: [masuk, daftar, keluar, akun saya, beranda, tentang kami, hubungi kami, kebijakan privasi,
    syarat dan ketentuan, syarat & ketentuan, pusat bantuan, bantuan, peta situs, hak cipta, ikuti kami, unduh aplikasi,
    pasang iklan, lupa kata sandi, berlangganan]
  more: [selengkapnya, lihat selengkapnya, baca selengkapnya, lihat detail, lihat rincian, rincian, detil, info lengkap,
    lebih lanjut, lihat iklan, lihat produk, simpan, bandingkan, favorit, tambah ke favorit, bagikan]
query:
  operators:
    and: [DAN]
    or: [ATAU]
    xor: [ATAU EKSKLUSIF]
    not: [BUKAN, TIDAK]
    "=": [adalah, sama dengan]
    "!=": [tidak sama dengan]
    "<": [kurang dari, di bawah, sebelum]
    "<=": [paling banyak, maksimal, hingga]
    ">": [lebih dari, di atas, setelah]
    ">=": [paling sedikit, minimal, sejak]
    between: [antara]
    in: [salah satu dari]
    contains: [mengandung, berisi]
    has: [memiliki]
  linkers: [dengan, untuk, yang]
  placeWords: [di]
  timeWords: [sebelum, setelah, sejak]
  attributes:
    site: [Situs]
    url: [Tautan]
    country: [Negara]
    language: [Bahasa]
    firstSeen: [Pertama terlihat]
    lastSeen: [Terakhir terlihat]
    status: [Status]
    group: [Grup duplikat]
  terms: { active: [aktif], gone: [dihapus] }
  units:
    in: [inci]
    mi: [mil]
  messages:
    noDomain: Tidak ada domain “{text}”.
    noAttribute: Tidak ada atribut “{text}”.
    noValue: “{text}” bukan nilai untuk {attribute}.
    unknownName: "{attribute}: “{text}” bukan nama yang dikenal."
    didYouMean: Mungkin maksud Anda “{name}”?
    chooseFrom: "Pilih dari: {names}."
    noRate: Tidak ada kurs untuk “{text}”.
    tooLong: Kueri paling banyak berisi {limit} karakter.
    tooDeep: Kueri paling banyak bertingkat {limit}.
    tooMany: Kueri memuat terlalu banyak kata dan nilai. Kurangi sebagian.
    notClosed: Tanda {text} ini tidak ditutup.
    notOpened: Tanda {text} ini tidak pernah dibuka.
    misplaced: “{text}” tidak boleh ada di sini. Apit teks bersimbol dengan tanda kutip, dan daftar dengan tanda kurung.
    missingCondition: Di sini perlu sebuah syarat.
    missingAttribute: Di sini perlu sebuah atribut.
    missingValue: Di sini perlu sebuah nilai.
    missingWord: Di sini perlu “{text}”.
    wrongOperator: “{text}” tidak berlaku untuk {attribute}.
    expected: "{attribute} memerlukan nilai seperti {example}, bukan “{text}”."
    ambiguous: “{text}” dapat dibaca dengan dua cara. Tulis {first} atau {second}.
    listOrNumber: Ini satu angka atau beberapa? Beri spasi setelah setiap koma dalam daftar.
    backwardRange: Rentang ini berakhir sebelum dimulai.
    assumed: "{attribute}: “{text}” dibaca sebagai {value}."
    matches: "Iklan: {count}"
    converted: ≈ menandai nilai hasil konversi. Kurs tanggal {date}.
    otherFormats: format lain juga memuat {names}
