name: Mata kuliah
keywords: [mata kuliah, matakuliah, SKS, kurikulum, silabus, prasyarat, semester, program studi, capaian pembelajaran,
  dosen pengampu]
actions: [ambil mata kuliah, isi KRS]
against: [biaya kuliah, penerimaan mahasiswa baru]
attributes:
  title:
    name: Nama mata kuliah
    keywords: [Nama mata kuliah, mata kuliah]
  code:
    name: Kode mata kuliah
    keywords: [Kode mata kuliah, kode MK, kode]
  credits:
    name: SKS
    keywords: [SKS, bobot SKS, jumlah SKS, kredit]
    counters: [SKS, kredit]
  prerequisites:
    name: Prasyarat
    keywords: [Prasyarat, mata kuliah prasyarat]
  instructor:
    name: Dosen
    keywords: [Dosen, dosen pengampu, pengajar]
