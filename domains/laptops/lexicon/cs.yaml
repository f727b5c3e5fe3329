name: Notebooky
keywords: [notebook*, laptop*, ultrabook*, netbook*, přenosný počítač, NTB]
against: [mobilní telefon*, smartphon*, tablet, tablety, stolní počítač*, herní PC, monitor, monitory, grafické karty,
  tiskárn*, televiz*, brašna, batoh, pouzdro, baterie pro, baterie do, nabíječka pro, adaptér pro, klávesnice pro,
  dokovací stanice, servis notebooků, test, srovnání, žebříček, nejlepší notebooky, jak vybrat, fórum]
attributes:
  cpu:
    name: Procesor
    keywords: [procesor, typ procesoru, model procesoru, řada procesoru]
  ram:
    name: Operační paměť
    keywords: [operační paměť, operační paměti, velikost operační paměti, paměť RAM, paměť]
    rivals: [grafická paměť, paměť grafické karty, maximální, rozšiřitelná, mezipaměť, úložiště, disk]
  storage:
    name: Úložiště
    keywords: [úložiště, kapacita úložiště, disk, pevný disk, kapacita disku, kapacita SSD]
    rivals: [operační paměť, grafická paměť, cloudové úložiště]
  screen:
    name: Úhlopříčka
    keywords: [úhlopříčka, úhlopříčka displeje, displej, velikost displeje, obrazovka]
    rivals: [šířka, výška, hloubka, rozměry]
  cpuSpeed:
    name: Frekvence procesoru
    keywords: [frekvence procesoru, frekvence, takt, základní frekvence]
    rivals: [frekvence paměti, obnovovací frekvence]
  gpu:
    name: Grafická karta
    keywords: [grafická karta, grafika, grafický čip, model grafické karty]
  os:
    name: Operační systém
    keywords: [operační systém]
    terms:
      none: [bez operačního systému, bez OS]
  weight:
    name: Hmotnost
    keywords: [hmotnost, váha]
    rivals: [hmotnost balení, hmotnost s obalem]
