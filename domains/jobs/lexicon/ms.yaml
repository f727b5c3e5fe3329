name: Jawatan kosong
keywords: [jawatan kosong, kerja kosong, kekosongan, kerjaya, kelayakan, permohonan, tanggungjawab, elaun, majikan,
  temuduga, KWSP]
actions: [mohon sekarang, mohon jawatan, cara memohon, hantar resume]
against: [contoh resume, purata gaji, tips temuduga, panduan kerjaya, agensi pekerjaan, tip kerjaya]
attributes:
  title:
    name: Jawatan
    keywords: [Jawatan, nama jawatan]
    markers: [pengurus, pengarah, eksekutif, pembantu, penolong, kerani, setiausaha, akauntan, jurutera, juruteknik,
      juruwang, jurujual, jururawat, juruaudit, jurulatih, jurugambar, juruukur, pemandu, pengawal keselamatan,
      pekerja am, pekerja, kakitangan, pensyarah, doktor, ahli farmasi, peguam, pereka, pengaturcara, penganalisis,
      perunding, penyelaras, ejen, penyambut tetamu, pencuci, penghantar, pendawai, pengimpal, arkitek, penterjemah,
      ketua]
  company:
    name: Syarikat
    keywords: [Syarikat, nama syarikat, majikan]
    markers: [Sdn. Bhd., Bhd., Berhad, syarikat, kumpulan, jabatan, lembaga, majlis, universiti, perbadanan]
  location:
    markers: [seluruh Malaysia, seluruh negara]
  salary:
    name: Gaji
    keywords: [Gaji, gaji asas, tangga gaji, pendapatan]
    rivals: [elaun, komisen, purata gaji]
  employment:
    name: Taraf jawatan
    keywords: [Taraf jawatan, jenis kerja]
    terms:
      full-time: [sepenuh masa]
      part-time: [separuh masa]
      permanent: [tetap]
      temporary: [sementara]
      internship: [latihan industri, praktikal]
      apprenticeship: [perantisan]
  posted:
    name: Tarikh iklan
    keywords: [Tarikh iklan, tarikh disiarkan, disiarkan]
    rivals: [tarikh tutup, tarikh mula]
  education:
    name: Kelayakan
    keywords: [Kelayakan, kelulusan]
    terms:
      secondary: [SPM, STPM]
      vocational: [diploma, sijil kemahiran]
      bachelor: [ijazah sarjana muda, sarjana muda, ijazah]
      master: [ijazah sarjana]
      doctorate: [doktor falsafah]
  skills:
    name: Kemahiran
    keywords: [Kemahiran]
