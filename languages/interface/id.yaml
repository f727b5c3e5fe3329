# The app's text in Indonesian. Model-written.

common:
  add: Tambah
  back: Kembali
  cancel: Batal
  close: Tutup
  copy: Salin
  copied: Disalin
  delete: Hapus
  edit: Ubah
  remove: Hapus
  save: Simpan
  saved: Tersimpan
  retry: Coba lagi
  loading: Memuat…
  actions: Tindakan
  name: Nama
  domain: Kategori
  attribute: Atribut
  value: Nilai
  site: Situs
  search: Cari
  menu: Menu
  skip: Langsung ke konten
  language: Bahasa
  currency: Mata uang
  units: Satuan
  automatic: Otomatis
  darkMode: Mode gelap
  signIn: Masuk
  token: Token akses
  tokenHint: Masukkan token yang dipakai saat server ini dijalankan.

errors:
  title: Terjadi kesalahan
  offline: Server tidak merespons. Pastikan Polyglean masih berjalan.
  notFound: Halaman tidak ditemukan
  wrongToken: Token tidak cocok dengan server ini.

search:
  title: Cari di semua situs dalam bahasa Anda
  query: Kueri
  placeholder: "Contoh: {example}"
  useSuggestion: Gunakan “{suggestion}”
  reset: Atur ulang
  syntax: Cara menulis kueri
  syntaxText: Bandingkan atribut dengan nilai, gabungkan syarat dengan {and}, {or}, {xor}, dan {not}, lalu kelompokkan dengan tanda kurung. Bahasa, mata uang, dan satuan apa pun bisa dipakai.
  builder: Penyusun kueri
  condition: Syarat {number}
  comparison: Perbandingan
  connective: Penghubung
  anyText: Teks apa saja
  hasValue: terisi
  addCondition: Tambah syarat
  group: Kelompokkan dalam kurung
  regroup: Pindahkan tanda kurung
  about: Tentang {attribute}
  calledOnPages: "Sebutan di halaman: {words}"
  help:
    text: Teks seperti tertulis di halaman.
    term: Dicocokkan dalam semua bahasa.
    number: Angka.
    money: Jumlah uang. Mata uang dan periode lain dikonversi.
    quantity: Ukuran. Satuan lain dikonversi.
    date: Tahun, bulan, atau tanggal, misalnya 2025-03-31.
    phone: Nomor telepon.
    place: Nama kota atau wilayah, dalam bahasa apa pun.
    image: Gambar.
  prefers: "{stereotype} lebih suka: {preference}"
  low: rendah
  high: tinggi
  shun: bukan {value}
  near: sekitar {value}
  filters: Filter
  moreFilters: Filter lainnya
  min: Min.
  max: Maks.
  period: Periode
  anyPeriod: Semua periode
  per: { hour: per jam, day: per hari, week: per minggu, month: per bulan, year: per tahun }
  showMore: Selengkapnya
  showLess: Lebih sedikit
  includeGone: Sertakan iklan nonaktif
  count: "{count, plural, other {# iklan}}"
  removeCondition: Hapus {condition}
  sort: Urutkan
  sortDefault: Urutan standar
  sortBest: Paling cocok
  sortNewest: Terbaru
  ascending: "{attribute} terendah"
  descending: "{attribute} tertinggi"
  needsProfile: Pilih profil yang memiliki preferensi untuk melihat yang paling cocok.
  why: Mengapa cocok untuk Anda
  view: Tampilan
  cards: Kartu
  table: Tabel
  charts: Grafik
  export: Ekspor
  includeDuplicates: Sertakan duplikat
  select: Pilih {title}
  selected: "{count, number} dipilih"
  showSelected: Lihat pilihan
  differences: Hanya perbedaan
  pages: Halaman
  previous: Halaman sebelumnya
  next: Halaman berikutnya
  noMatches: Tidak ada hasil
  noMatchesText: Kurangi syarat atau perluas rentang.
  noListings: Belum ada iklan
  noListingsText: Tambahkan situs, lalu Polyglean akan mengumpulkan iklannya.
  addSite: Tambah situs
  converted: ≈ menandai nilai hasil konversi dari mata uang atau satuan asli iklan.
  rates: Kurs tanggal {date}.

listing:
  untitled: Iklan tanpa judul
  gone: Nonaktif
  goneSince: Iklan ini tidak lagi tayang di situsnya sejak {date}.
  offers: "{count, plural, other {# penawaran}}"
  thisOffer: Penawaran ini
  notSame: Tidak sama
  separated: Keduanya kini ditampilkan terpisah.
  source: Lihat di {site}
  details: Detail
  original: Di halaman
  showOnPage: Lihat di halaman tersimpan
  storedPage: Halaman tersimpan
  storedPageText: Seperti saat dibaca pada {date}, dengan setiap nilai ditandai di tempat ditemukannya.
  firstSeen: Pertama terlihat
  lastSeen: Terakhir terlihat
  history: Riwayat
  back: Tayang lagi
  priceHistory: Riwayat harga

market:
  title: Pasar
  by: Kelompokkan menurut
  listings: Iklan
  median: Median
  lowerQuartile: Kuartil bawah
  upperQuartile: Kuartil atas
  rest: Lainnya atau tidak disebutkan
  middleHalf: 50% tengah
  distribution: Sebaran {attribute}
  against: "{y} terhadap {x}"
  horizontal: Sumbu horizontal
  recurring: Bulanan
  once: Sekali bayar
  noFigures: Iklan-iklan ini tidak memiliki angka untuk ditampilkan.
  outliers: "Di luar grafik: {count, number}"
  standing: Posisi harga
  low: Di bawah pasaran
  typical: Sesuai pasaran
  high: Di atas pasaran
  cheaperThan: Lebih rendah daripada {share} iklan sejenis ({count, number} dibandingkan).
  dearerThan: Lebih tinggi daripada {share} iklan sejenis ({count, number} dibandingkan).
  comparedBy: Dasar perbandingan

sources:
  title: Sumber
  lead: Situs-situs asal iklan Anda.
  files: File tersimpan
  addresses: Alamat
  addressesHint: Satu per baris. Beranda mewakili seluruh situs, dan halaman pencarian mewakili hasilnya.
  options: Opsi lainnya
  delay: Jeda antarpermintaan (detik)
  maxPages: Jumlah halaman maksimum
  details: Buka halaman setiap iklan
  start: Mulai
  stop: Hentikan
  resume: Lanjutkan
  refresh: Perbarui
  state:
    waiting: Menunggu
    running: Menelusuri
    imported: Diimpor
    complete: Selesai
    partial: Sebagian halaman gagal
    unfinished: Dihentikan
    blocked: Diblokir
    unreachable: Tak terjangkau
  progress: "Halaman: {pages, number} · Iklan baru: {added, number}"
  recordsFell: Iklan yang ditemukan turun dari {usual, number} menjadi {now, number} pada {date}.
  fieldFell: Iklan dengan {attribute} turun dari {usual, number, percent} menjadi {now, number, percent} pada {date}.
  fallText: Situs mungkin berubah. Tidak ada iklan yang ditandai nonaktif sampai situs pulih atau Anda menerima perubahan ini.
  accept: Terima
  prune: Hapus iklan nonaktif
  deleteTitle: Hapus {site}?
  deleteText: "{count, plural, other {# iklan beserta riwayatnya}} akan dihapus permanen."
  discover: Temukan situs
  directory: Halaman direktori
  like: Situs yang mirip halaman ini
  useSearch: Gunakan mesin pencari
  noSearch: Untuk ini, atur {one} atau {other} saat menjalankan server.
  discovered: Situs yang ditemukan
  checked: "{checked, number} dari {candidates, number} diperiksa, {fit, number} sesuai"
  crawlAll: Telusuri semua

saved:
  title: Pencarian tersimpan
  lead: Dapatkan kabar iklan baru dan penurunan harga.
  save: Simpan pencarian
  none: Belum ada pencarian tersimpan
  noneText: Cari sesuatu, lalu pilih “{button}”.
  whenNews: Kabar baru datang saat sumber diperbarui. Agar berjalan otomatis, jalankan server dengan {option}.
  nothingYet: Belum ada yang baru
  match: Baru
  cut: Turun harga
  more: Lihat lainnya
  feed: Feed Atom
  webhook: Webhook
  webhookHint: Opsional. Setiap notifikasi juga dikirim ke alamat ini.
  secret: Kunci tanda tangan
  secretOnce: Salin sekarang. Ini tidak akan ditampilkan lagi.
  newSecret: Buat kunci tanda tangan baru
  undelivered: "{count, number} belum terkirim"
  deleteText: Pencarian ini beserta feed dan notifikasinya akan dihapus.

profiles:
  title: Profil
  lead: Profil menyimpan bahasa, mata uang, dan selera Anda, agar hasil yang paling cocok tampil lebih dulu.
  profile: Profil
  guest: Tamu
  guestHint: Sebagai tamu, selera Anda tidak dipelajari. Buat atau pilih profil untuk hasil yang cocok bagi Anda.
  new: Profil baru
  taken: Profil dengan nama itu sudah ada.
  deleteWarning: Profil akan dihapus beserta semua yang telah dipelajarinya.
  units: Satuan
  systems:
    usual: Sesuai bahasa
    metric: Metrik
    imperial: Mil, kaki, dan pon
  learns: Pelajari pencarian saya dan iklan yang saya buka
  stereotypes: Tipe pengguna
  stereotypesHint: Mulai dari kesukaan orang-orang seperti Anda. Tipe pengguna juga belajar dari profil yang memilihnya.
  newStereotype: Tipe baru
  restore: Pulihkan versi asli
  preferences: Preferensi saya
  preferencesHint: Bobotnya lebih besar daripada tipe pengguna dan hasil belajar.
  addPreference: Tambah preferensi
  wish: Keinginan
  wishes:
    like: diutamakan
    avoid: sebaiknya bukan
    low: makin rendah makin baik
    high: makin tinggi makin baik
    near: mendekati
  importance: Prioritas
  learned: Hasil belajar
  nothingLearned: Belum ada yang dipelajari di sini.
  erase: Hapus hasil belajar tentang {attribute}
  eraseAll: Hapus semua hasil belajar

editor:
  title: Kategori
  lead: Kategori menentukan isi sebuah entri dan sebutannya di halaman dalam setiap bahasa.
  new: Kategori baru
  create: Buat
  samples: Contoh halaman
  samplesHint: Opsional. Atribut diusulkan dari entri pada halaman web yang disimpan.
  builtIn: Bawaan
  own: Milik Anda
  broken: Ada kesalahan
  attributeCount: "{count, plural, other {# atribut}}"
  copyHint: Ini kategori bawaan. Menyimpan akan membuat salinan milik Anda sebagai penggantinya.
  readOnly: Folder kategori ini tidak diberikan ke server, sehingga perubahan tidak dapat disimpan.
  unsaved: Perubahan belum disimpan
  undo: Urungkan
  discard: Buang perubahan
  conflict: "Sementara itu berubah di disk: {files}"
  keepMine: Pakai versi saya
  attributes: Atribut
  words: Kata
  diagram: Diagram
  files: File
  addAttribute: Atribut baru
  apply: Terapkan
  type: Jenis
  types:
    text: Teks
    term: Pilihan
    number: Angka
    money: Uang
    quantity: Ukuran
    date: Tanggal
    phone: Telepon
    place: Tempat
    image: Gambar
  like: Berdasarkan
  likeHint: Memakai pengaturan atribut bawaan beserta kata-katanya dalam semua bahasa.
  terms: Pilihan
  newTerm: Pilihan baru
  termsHint: Satu per baris. Beri indentasi untuk menaruhnya di bawah pilihan yang lebih umum.
  names: Pilihan berupa nama diri
  many: Satu entri boleh punya beberapa nilai
  shared: Halaman boleh menyebutnya sekali untuk semua entri
  range: Nilai yang wajar
  cardinality: Berapa kali disebut dalam satu entri
  frequency: Frekuensi
  min: Minimum
  average: Rata-rata
  max: Maksimum
  lists:
    topics: Kata kunci
    actions: Tombol
    against: Kata kunci negatif
    keywords: Label
    rivals: Label nilai yang mirip
    counters: Kata setelah angka
    markers: Kata di dalam nilai
  wordsHint: Pisahkan kata dengan koma. Tanda * di akhir cocok dengan akhiran apa pun. Kata abu-abu adalah warisan.
  everyLanguage: Semua bahasa
  addLanguage: Tambah bahasa
  machineMade: Buatan mesin
  missing: Belum ada
  onlyOpen: Hanya yang belum ada dan buatan mesin
  translate: Terjemahkan
  translateHint: Mengisi bahasa lain dengan terjemahan mesin. Tulisan manusia dipertahankan.
  translated: "Diterjemahkan: {made, number}. Belum diterjemahkan: {left, number}."
  has: memiliki
  legend: Angka menunjukkan berapa kali atribut disebut dalam satu entri (minimum:rata-rata:maksimum). Garis ganda berarti beberapa nilai.
  download: Unduh
  preview: Pratinjau
  previewHint: Pilih halaman untuk melihat hasil ekstraksi sambil mengedit.
  upload: Unggah
  paste: Tempel HTML
  stored: Halaman tersimpan
  recordCount: "{count, plural, other {# entri}}"
  recognized: Dikenali
  unrecognized: Halaman ini tidak dikenali sebagai bagian dari kategori. Tambahkan kata kunci dalam bahasanya.
  suggestions: Kata tak dikenal di halaman ini

label:
  title: Pelabelan
  lead: Periksa hasil baca dari halaman. Koreksi langsung berlaku untuk situs itu dan melatih kategorinya.
  empty: Belum ada halaman untuk dilabeli
  emptyHint: Biarkan Polyglean memilih dari halaman tersimpan, atau unggah halaman yang Anda simpan.
  choose: Pilih halaman tersimpan
  added: "{count, plural, =0 {Tidak ada halaman tersimpan lainnya} other {# halaman ditambahkan}}"
  correct: Koreksi halaman ini
  upload: Unggah halaman
  address: Alamat
  addressHint: Alamat asal halaman, untuk mengetahui situs dan negaranya.
  page: Halaman
  doubt: Ketidakpastian
  labelled: Dilabeli
  progress: "{done, number} dari {count, number} dilabeli"
  styles: Gaya asli halaman
  verdict: Apakah halaman ini berisi iklan?
  fit: Berisi iklan
  unfit: Tanpa iklan
  kind: Jenis halaman
  kinds:
    list: Daftar
    detail: Satu iklan
  attributes: Atribut
  record: Entri {number, number} dari {count, number}
  previous: Entri sebelumnya
  next: Entri berikutnya
  addRecord: Tambah entri
  removeRecord: Hapus entri ini
  corrected: Dikoreksi
  selectFirst: Sorot nilai di halaman, lalu klik atributnya.
  take: Gunakan teks yang disorot untuk {attribute}
  type: Ketik {attribute}
  typeHint: Tulis seperti di halaman, dengan satuan atau mata uangnya.
  clear: Kosongkan {attribute}
  absent: tidak disebutkan
  noValue: Teks itu tidak memuat nilai untuk {attribute}.
  apply: Koreksi entri lain dengan cara sama
  applied: Entri lain telah dibaca ulang.
  teach: Pakai koreksi saya di halaman lain situs ini
  save: Simpan dan lanjutkan
  savedAndUpdated: "{count, plural, other {Tersimpan. # iklan diperbarui.}}"
  guidelines: Panduan
  rules:
    fit: Halaman berisi iklan jika konten utamanya adalah satu atau beberapa penawaran. Artikel, forum, dan beranda tidak termasuk.
    records: Pada daftar, setiap penawaran adalah satu entri. Pada halaman penawaran, abaikan penawaran serupa.
    stated: Labeli hanya yang disebutkan halaman, termasuk pada judul di atas daftar. Jangan menebak.
    selection: Sorot nilai beserta satuan atau mata uangnya, tanpa labelnya.
    price: Harga adalah yang diminta saat ini, bukan harga lama, cicilan, atau harga per meter persegi.
    complete: Periksa setiap entri sebelum menyimpan. Nonaktifkan atribut yang tidak akan Anda periksa.
    teach: Koreksi dua entri yang berbeda, lalu biarkan Polyglean mengoreksi sisanya.
