name: Komputer riba
keywords: [komputer riba]
against: [telefon pintar, komputer meja, beg laptop, bateri laptop, pengecas, pencetak, ulasan, perbandingan,
  laptop terbaik, forum]
attributes:
  cpu:
    name: Pemproses
    keywords: [Pemproses]
  ram:
    name: Memori
    keywords: [Memori, ingatan]
    rivals: [storan, naik taraf, memori grafik]
  storage:
    name: Storan
    keywords: [Storan, cakera keras]
  screen:
    name: Saiz skrin
    keywords: [Saiz skrin, skrin, paparan]
  cpuSpeed:
    name: Kelajuan pemproses
    keywords: [Kelajuan pemproses]
  gpu:
    name: Kad grafik
    keywords: [Kad grafik, grafik]
  os:
    name: Sistem pengendalian
    keywords: [Sistem pengendalian]
