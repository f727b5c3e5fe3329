name: Laptopok
keywords: [laptop*, notebook*, hordozható számítógép]
against: [mobiltelefon*, okostelefon*, táblagép*, asztali számítógép, monitorok, videókártyák, laptoptáska,
  laptop táska, notebook táska, hátizsák, laptop akkumulátor, laptop töltő, laptop billentyűzet, teszt,
  legjobb laptopok, toplista, fórum]
attributes:
  cpu:
    name: Processzor
    keywords: [processzor, processzor típusa, processzor modell]
  ram:
    name: Memória
    keywords: [memória, memória mérete, rendszermemória]
    rivals: [videómemória, videókártya, grafikus memória, maximális memória, max. memória, bővíthető, gyorsítótár,
      háttértár]
  storage:
    name: Háttértár
    keywords: [háttértár, háttértár mérete, tárhely, merevlemez, SSD kapacitás]
    rivals: [memória mérete, videómemória, felhő*]
  screen:
    name: Kijelző
    keywords: [kijelző, kijelző mérete, kijelzőméret, képátló, képernyő]
  cpuSpeed:
    name: Órajel
    keywords: [órajel, processzor órajel, processzor sebessége]
    rivals: [memória sebessége, memória órajel]
  gpu:
    name: Videókártya
    keywords: [videókártya, grafikus vezérlő, videóvezérlő, VGA típusa]
  os:
    name: Operációs rendszer
    keywords: [operációs rendszer]
    terms:
      none: [operációs rendszer nélkül, nincs operációs rendszer]
  weight:
    name: Tömeg
    keywords: [tömeg, súly]
    rivals: [csomag súlya, bruttó tömeg]
