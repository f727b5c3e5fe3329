name: Notebooky
keywords: [prenosný počítač]
against: [mobilný telefón, stolný počítač, tlačiareň, taška na, puzdro, batéria pre, nabíjačka pre, recenzia, test,
  najlepšie notebooky, fórum]
attributes:
  ram:
    name: Operačná pamäť
    keywords: [operačná pamäť, operačnej pamäte, veľkosť operačnej pamäte]
    rivals: [maximálna, rozšíriteľná, vyrovnávacia pamäť, úložisko]
  storage:
    name: Úložisko
    keywords: [úložisko, kapacita úložiska]
    rivals: [operačná pamäť]
  screen:
    name: Uhlopriečka
    keywords: [uhlopriečka, uhlopriečka displeja, veľkosť displeja]
  cpuSpeed:
    name: Frekvencia procesora
    keywords: [frekvencia procesora, frekvencia]
    rivals: [frekvencia pamäte]
  os:
    name: Operačný systém
    keywords: [operačný systém]
    terms:
      none: [bez operačného systému]
