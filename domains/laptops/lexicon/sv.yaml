name: Bärbara datorer
keywords: [bärbar dator, bärbara datorer, bärbar speldator, laptop, laptops, gaminglaptop]
against: [mobiltelefon*, surfplatt*, stationär*, bildskärmar, datorväsk*, laptopfodral, laptopväsk*, laddare till,
  batteri till, dockningsstation*, bäst i test, test, recension, forum]
attributes:
  cpu:
    name: Processor
    keywords: [processor, processortyp, processormodell]
  ram:
    name: Arbetsminne
    keywords: [arbetsminne, internminne, RAM-minne, minne, minnesstorlek]
    rivals: [grafikminne, videominne, max minne, upp till, cacheminne, lagring, hårddisk]
  storage:
    name: Lagring
    keywords: [lagring, lagringskapacitet, lagringsutrymme, hårddisk*]
    rivals: [arbetsminne, grafikminne, molnlagring, minneskort]
  screen:
    name: Skärmstorlek
    keywords: [skärmstorlek, skärm, bildskärm]
    rivals: [bredd, höjd, djup, mått]
  cpuSpeed:
    name: Klockfrekvens
    keywords: [klockfrekvens, processorhastighet]
    rivals: [minneshastighet]
  gpu:
    name: Grafikkort
    keywords: [grafikkort, grafik, grafikprocessor]
  os:
    name: Operativsystem
    keywords: [operativsystem]
    terms:
      none: [Utan operativsystem, inget operativsystem]
  weight:
    name: Vikt
    keywords: [vikt, nettovikt]
    rivals: [fraktvikt, bruttovikt]
