name: Dizüstü bilgisayarlar
keywords: [dizüstü, diz üstü, dizüstü bilgisayar*, taşınabilir bilgisayar*, laptop*, notebook*, ultrabook,
  oyuncu laptopu]
against: [cep telefonu, akıllı telefon*, tablet, tabletler, masaüstü bilgisayar*, hazır sistem, mini PC, monitör*,
  ekran kartları, anakart*, laptop çantası, notebook çantası, sırt çantası, laptop bataryası, notebook bataryası,
  notebook adaptörü, şarj aleti, laptop standı, laptop soğutucu*, notebook soğutucu*, kılıf*, yazıcı, incelemesi,
  inceleme, testi, karşılaştırması, en iyi laptop*, laptop tavsiye*, forum, haberleri]
attributes:
  cpu:
    name: İşlemci
    keywords: [İşlemci, işlemci tipi, işlemci modeli, işlemci serisi]
  ram:
    name: Bellek
    keywords: [Bellek, RAM, sistem belleği, RAM kapasitesi, bellek kapasitesi, RAM boyutu]
    rivals: [ekran kartı, ekran kartı hafızası, ekran kartı belleği, maksimum, arttırılabilir, artırılabilir,
      yükseltilebilir, önbellek, ön bellek, depolama, disk]
  storage:
    name: Depolama
    keywords: [Depolama, SSD kapasitesi, disk kapasitesi, sabit disk, harddisk, hard disk kapasitesi,
      depolama kapasitesi, dahili hafıza]
    rivals: [bellek, sistem belleği, RAM, bulut, ekran kartı]
  screen:
    name: Ekran boyutu
    keywords: [Ekran boyutu, ekran, ekran büyüklüğü]
  cpuSpeed:
    name: İşlemci hızı
    keywords: [İşlemci hızı, temel işlemci hızı, işlemci frekansı, saat hızı]
    rivals: [bellek hızı, RAM hızı, bellek frekansı]
  gpu:
    name: Ekran kartı
    keywords: [Ekran kartı, ekran kartı modeli, grafik kartı, grafik işlemci]
  os:
    name: İşletim sistemi
    keywords: [İşletim sistemi]
    terms:
      none: [işletim sistemi yok, işletim sistemsiz]
  weight:
    name: Ağırlık
    keywords: [Ağırlık, ağırlığı, cihaz ağırlığı]
    rivals: [paket ağırlığı, kargo ağırlığı]
