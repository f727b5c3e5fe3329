name: Lowongan kerja
keywords: [lowongan*, loker, pekerjaan, karir, karier, rekrutmen, dibutuhkan, deskripsi pekerjaan, kualifikasi,
  persyaratan, tanggung jawab, pelamar, lamaran, kandidat, gaji, tunjangan, penempatan, penuh waktu, paruh waktu,
  pengalaman minimal, pendidikan minimal, usia maksimal, BPJS, diutamakan, bersedia ditempatkan]
actions: [lamar, lamar sekarang, lamar pekerjaan, lamar cepat, lamaran cepat, kirim lamaran, kirim CV, cara melamar,
  simpan lowongan, lamar posisi ini]
against: [gaji rata-rata, rata-rata gaji, panduan gaji, daftar gaji, kalkulator gaji, contoh CV, contoh surat lamaran,
  cara membuat CV, profil kandidat, saya mencari kerja, tips karir, tips karier, saran karier, pertanyaan wawancara,
  pertanyaan interview, ulasan perusahaan, ulasan karyawan, kursus, UU ketenagakerjaan, CV kandidat, cari kandidat,
  pencari kerja, info gaji, berapa gaji, standar gaji, agen penyalur, perusahaan outsourcing, review perusahaan,
  panduan karier]
attributes:
  title:
    name: Posisi
    keywords: [Posisi, jabatan, nama pekerjaan]
    markers: [staf, staff, karyawan, karyawati, pegawai, petugas, tenaga, manajer, direktur, kepala, wakil, asisten,
      koordinator, penyelia, pengawas, SPV, mandor, pelaksana, admin, administrasi, sekretaris, resepsionis, akuntan,
      akunting, keuangan, kasir, pramuniaga, pramusaji, pelayan, penjaga, SPG, SPB, penjualan, pemasaran, agen,
      konsultan, analis, spesialis, ahli, insinyur, teknisi, mekanik, montir, operator, tukang, juru masak, juru las,
      juru gambar, juru bahasa, koki, barista, sopir, supir, pengemudi, kurir, kernet, satpam, gudang, produksi, buruh,
      penjahit, pengasuh, asisten rumah tangga, guru, dosen, pengajar, pelatih, instruktur, dokter, perawat, bidan,
      apoteker, terapis, fisioterapis, radiografer, psikolog, arsitek, desainer, pemrogram, pengembang, penulis,
      penerjemah, jurnalis, wartawan, fotografer, videografer, pengacara, peneliti, penagihan, kolektor, personalia,
      HRD, kapster, pramugari, kru, magang, dibutuhkan, pria/wanita, L/P]
  company:
    name: Perusahaan
    keywords: [Perusahaan, nama perusahaan, pemberi kerja, instansi]
    markers: [PT, UD, Tbk, Persero, Perum, grup, yayasan, koperasi, bank, BPR, rumah sakit, RS, RSU, klinik,
      universitas, sekolah, toko, kementerian, dinas]
  location:
    keywords: [lokasi kerja, penempatan, lokasi penempatan]
    markers: [seluruh Indonesia, Jabodetabek, jarak jauh, luar negeri]
  salary:
    name: Gaji
    keywords: [Gaji, gaji pokok, gapok, kisaran gaji, rentang gaji, upah, penghasilan, gaji bersih, gaji kotor]
    rivals: [gaji rata-rata, rata-rata gaji, bonus, insentif, tunjangan, uang makan, uang transport, komisi, THR, modal,
      omzet]
  employment:
    name: Jenis pekerjaan
    keywords: [Jenis pekerjaan, tipe pekerjaan, status kerja, status pekerjaan, tipe kerja]
    terms:
      full-time: [penuh waktu, purna waktu, purnawaktu]
      part-time: [paruh waktu, sambilan]
      permanent: [karyawan tetap, pegawai tetap, permanen, PKWTT]
      temporary: [kontrak, temporer, PKWT, musiman]
      freelance: [pekerja lepas, kerja lepas, tenaga lepas]
      internship: [magang, PKL]
      apprenticeship: [pemagangan]
  workplace:
    name: Sistem kerja
    keywords: [Sistem kerja, kebijakan kerja]
    terms:
      remote: [jarak jauh, kerja dari rumah, dari rumah]
      hybrid: [hibrida, hibrid]
      on-site: [di kantor, kerja di lokasi, WFO]
  posted:
    name: Tanggal tayang
    keywords: [Tanggal tayang, diposting, ditayangkan, tayang, dipasang, diterbitkan, tanggal posting, diiklankan,
      diperbarui]
    rivals: [batas lamaran, batas waktu, batas akhir, paling lambat, ditutup, berakhir, lamar sebelum, tanggal mulai,
      berlaku hingga]
  education:
    name: Pendidikan
    keywords: [Pendidikan, pendidikan minimal, jenjang pendidikan, lulusan]
    terms:
      secondary: [SMA, SMU, SLTA, SMA/SMK]
      vocational: [SMK, STM, diploma, D3, D1, D-III]
      bachelor: [sarjana, S1, S-1, D4]
      master: [magister, S2, S-2]
      doctorate: [doktor, S3, S-3]
  experience:
    name: Pengalaman
    labels: { junior: junior, senior: senior }
    keywords: [Pengalaman, pengalaman kerja, tingkat pekerjaan, level jabatan]
    terms:
      entry: [lulusan baru, tanpa pengalaman, pemula]
      mid: [tingkat menengah]
      lead: [ketua tim, kepala bagian]
  skills:
    name: Keahlian
    keywords: [Keahlian, keterampilan, kemampuan]
  description:
    keywords: [deskripsi pekerjaan, uraian pekerjaan, tugas dan tanggung jawab]
