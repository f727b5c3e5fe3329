name: Bærbare PC-er
keywords: [bærbar PC, bærbare PC-er, bærbar datamaskin, bærbar, bærbare, laptop, gaming-laptop]
against: [mobiltelefon*, nettbrett, stasjonær*, skjermer, PC-veske*, PC-sekk*, lader til, batteri til, dokkingstasjon*,
  bærbar høyttaler, best i test, test, anmeldelse, forum]
attributes:
  cpu:
    name: Prosessor
    keywords: [prosessor, prosessortype, prosessormodell]
  ram:
    name: Minne
    keywords: [minne, arbeidsminne, internminne, installert minne]
    rivals: [grafikkminne, videominne, maks, opptil, hurtigbuffer, lagring, harddisk]
  storage:
    name: Lagring
    keywords: [lagring, lagringsplass, lagringskapasitet, harddisk*]
    rivals: [arbeidsminne, grafikkminne, skylagring, minnekort]
  screen:
    name: Skjermstørrelse
    keywords: [skjermstørrelse, skjerm]
    rivals: [bredde, høyde, dybde, mål]
  cpuSpeed:
    name: Klokkefrekvens
    keywords: [klokkefrekvens, klokkehastighet, prosessorhastighet]
    rivals: [minnehastighet]
  gpu:
    name: Skjermkort
    keywords: [skjermkort, grafikkort, grafikk, grafikkprosessor]
  os:
    name: Operativsystem
    keywords: [operativsystem]
    terms:
      none: [Uten operativsystem]
  weight:
    name: Vekt
    keywords: [vekt, nettovekt]
    rivals: [fraktvekt, bruttovekt]
