name: Nešiojamieji kompiuteriai
keywords: [nešiojamas kompiuteris, nešiojamasis kompiuteris, nešiojami kompiuteriai, nešiojamieji kompiuteriai, laptop*]
against: [išmanusis telefonas, planšet*, stacionarus kompiuteris, monitorius, kompiuterio krepšys, kuprinė, įkroviklis,
  apžvalga, testas, geriausi, forumas]
attributes:
  cpu:
    name: Procesorius
    keywords: [Procesorius, procesoriaus modelis, procesoriaus tipas]
  ram:
    name: Operatyvioji atmintis
    keywords: [Operatyvioji atmintis, operatyvinė atmintis, darbinė atmintis, atmintis]
    rivals: [vaizdo atmintis, maksimali, spartinančioji, diskas]
  storage:
    name: Disko talpa
    keywords: [Disko talpa, kietasis diskas, kietojo disko talpa, diskas, vidinė atmintis]
    rivals: [operatyvioji, operatyvinė]
  screen:
    name: Ekrano įstrižainė
    keywords: [Ekrano įstrižainė, ekrano dydis, ekranas]
  cpuSpeed:
    name: Procesoriaus dažnis
    keywords: [Procesoriaus dažnis]
  gpu:
    name: Vaizdo plokštė
    keywords: [Vaizdo plokštė]
  os:
    name: Operacinė sistema
    keywords: [Operacinė sistema]
    terms:
      none: [be operacinės sistemos, be OS]
  weight:
    name: Svoris
    keywords: [Svoris]
