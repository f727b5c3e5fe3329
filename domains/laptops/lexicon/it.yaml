name: Portatili
keywords: [portatile, portatili, computer portatile, computer portatili, PC portatile, PC portatili, notebook,
  ultraportatil*, portatile gaming, convertibile 2 in 1]
against: [cellulare, cellulari, smartphone, tablet, PC fisso, PC fissi, computer fisso, PC desktop, schede video,
  schede grafiche, borsa per, custodia, custodie, zaino, batteria per, alimentatore per, caricabatterie per,
  tastiera per, schermo per, supporto per, cassa portatile, console portatile, condizionatore portatile,
  hard disk esterno, stampant*, recensione completa, guida all'acquisto, recensione, la prova, confronto, classifica,
  migliori notebook, migliori portatili, forum, notizie]
attributes:
  cpu:
    name: Processore
    keywords: [processore, modello del processore, tipo di processore, famiglia processore, microprocessore]
  ram:
    name: Memoria RAM
    keywords: [memoria RAM, memoria, di RAM, RAM installata, memoria installata, memoria di sistema, dimensioni RAM]
    rivals: [memoria video, memoria grafica, memoria dedicata, scheda video, scheda grafica, dedicati, RAM massima,
      memoria massima, espandibile, fino a, cache, memoria di massa, archiviazione, disco fisso, scheda di memoria]
  storage:
    name: Archiviazione
    keywords: [archiviazione, capacità di archiviazione, memoria di massa, disco fisso, disco rigido, hard disk,
      capacità SSD, capacità hard disk, unità a stato solido]
    rivals: [memoria RAM, di RAM, memoria video, spazio cloud, archiviazione cloud, espandibile]
  screen:
    name: Schermo
    keywords: [schermo, dimensioni schermo, dimensione schermo, dimensioni dello schermo, display, diagonale, pollici]
    rivals: [larghezza, altezza, profondità, spessore]
  cpuSpeed:
    name: Frequenza del processore
    keywords: [frequenza del processore, frequenza processore, velocità del processore, velocità di clock, frequenza,
      frequenza base]
    rivals: [velocità memoria, frequenza memoria, frequenza RAM, bus, banda]
  gpu:
    name: Scheda video
    keywords: [scheda video, scheda grafica, grafica, processore grafico, coprocessore grafico, adattatore grafico]
  os:
    name: Sistema operativo
    keywords: [sistema operativo, S.O., sistema operativo incluso]
    terms:
      none: [senza sistema operativo, nessun sistema operativo, senza S.O.]
  weight:
    name: Peso
    keywords: [peso, peso articolo, peso netto]
    rivals: [peso imballo, peso dell'imballo, peso lordo, peso di spedizione]
