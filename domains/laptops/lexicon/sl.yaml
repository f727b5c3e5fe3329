name: Prenosniki
keywords: [prenosnik*, prenosni računalnik*]
against: [mobilni telefon*, pametni telefon*, tablica, tablični računalnik*, namizni računalnik*, monitor, monitorji,
  grafične kartice, torba, nahrbtnik, baterija za, polnilec za, napajalnik za, test, recenzija, najboljši prenosniki,
  forum]
attributes:
  cpu:
    name: Procesor
    keywords: [procesor]
  ram:
    name: Pomnilnik
    keywords: [pomnilnik, delovni pomnilnik, velikost pomnilnika, spomin]
    rivals: [grafični pomnilnik, največ, razširljiv, predpomnilnik, disk]
  storage:
    name: Disk
    keywords: [disk, trdi disk, shramba, kapaciteta diska, pogon]
    rivals: [delovni pomnilnik, grafični pomnilnik]
  screen:
    name: Zaslon
    keywords: [zaslon, velikost zaslona, diagonala]
  cpuSpeed:
    name: Hitrost procesorja
    keywords: [hitrost procesorja, frekvenca procesorja, takt]
    rivals: [hitrost pomnilnika]
  gpu:
    name: Grafična kartica
    keywords: [grafična kartica, grafika]
  os:
    name: Operacijski sistem
    keywords: [operacijski sistem]
    terms:
      none: [brez operacijskega sistema, brez OS]
  weight:
    name: Teža
    keywords: [teža, masa]
    rivals: [teža paketa, bruto teža]
