name: Bærbare computere
keywords: [bærbar computer, bærbare computere, bærbar pc, bærbar, bærbare, laptop, gaming bærbar]
against: [mobiltelefon*, tablets, stationær*, skærme, computertaske*, sleeve, oplader til, batteri til,
  dockingstation*, bærbar højttaler, bedst i test, test, anmeldelse, bedste bærbare, forum]
attributes:
  cpu:
    name: Processor
    keywords: [processor, processortype, processormodel]
  ram:
    name: Hukommelse
    keywords: [hukommelse, arbejdshukommelse, intern hukommelse, installeret RAM]
    rivals: [grafikhukommelse, videohukommelse, maks., op til, lagerplads, harddisk]
  storage:
    name: Lagerplads
    keywords: [lagerplads, lagerkapacitet, lagring, harddisk*]
    rivals: [arbejdshukommelse, grafikhukommelse, skylager, hukommelseskort]
  screen:
    name: Skærmstørrelse
    keywords: [skærmstørrelse, skærm, skærmdiagonal]
    rivals: [bredde, højde, dybde, mål]
  cpuSpeed:
    name: Clockfrekvens
    keywords: [clockfrekvens, processorhastighed, processorfrekvens]
    rivals: [hukommelseshastighed]
  gpu:
    name: Grafikkort
    keywords: [grafikkort, grafik, grafikprocessor]
  os:
    name: Styresystem
    keywords: [styresystem, operativsystem]
    terms:
      none: [Uden styresystem, uden operativsystem]
  weight:
    name: Vægt
    keywords: [vægt, nettovægt]
    rivals: [forsendelsesvægt, bruttovægt]
