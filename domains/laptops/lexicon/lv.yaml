name: Portatīvie datori
keywords: [portatīvais dators, portatīvie datori, klēpjdator*, piezīmjdator*]
against: [viedtālrun*, planšetdator*, galda dators, stacionārais dators, monitors, datora soma, mugursoma, lādētājs,
  apskats, tests, labākie, forums]
attributes:
  cpu:
    name: Procesors
    keywords: [Procesors, procesora modelis, procesora tips]
  ram:
    name: Operatīvā atmiņa
    keywords: [Operatīvā atmiņa, atmiņa]
    rivals: [video atmiņa, videoatmiņa, maksimālā, kešatmiņa, disks]
  storage:
    name: Diska ietilpība
    keywords: [Diska ietilpība, cietais disks, diska apjoms, iekšējā atmiņa, krātuve]
    rivals: [operatīvā atmiņa]
  screen:
    name: Ekrāna izmērs
    keywords: [Ekrāna izmērs, ekrāns, diagonāle, displejs]
  cpuSpeed:
    name: Procesora frekvence
    keywords: [Procesora frekvence, takts frekvence]
  gpu:
    name: Videokarte
    keywords: [Videokarte, video karte]
  os:
    name: Operētājsistēma
    keywords: [Operētājsistēma]
    terms:
      none: [bez operētājsistēmas, bez OS]
  weight:
    name: Svars
    keywords: [Svars]
