name: Laptopuri
keywords: [laptop*, notebook*, calculator portabil, ultraportabil*]
against: [telefoane, telefon mobil, tabletă, tablete, sistem desktop, monitoare, plăci video, geantă, rucsac, husă,
  baterie laptop, încărcător laptop, tastatură laptop, cooler laptop, am testat, recenzie, test, cele mai bune, forum]
attributes:
  cpu:
    name: Procesor
    keywords: [procesor, model procesor, tip procesor]
  ram:
    name: Memorie RAM
    keywords: [memorie RAM, memorie, capacitate memorie]
    rivals: [memorie video, capacitate memorie video, placă video, memorie maximă, până la, cache, stocare]
  storage:
    name: Stocare
    keywords: [stocare, capacitate stocare, capacitate SSD, capacitate HDD, hard disk]
    rivals: [memorie RAM, memorie video, cloud]
  screen:
    name: Ecran
    keywords: [ecran, diagonală, diagonală display, diagonală ecran]
  cpuSpeed:
    name: Frecvență procesor
    keywords: [frecvență procesor, frecvență nominală, frecvență]
    rivals: [frecvență memorie]
  gpu:
    name: Placă video
    keywords: [placă video, chipset video, procesor grafic]
  os:
    name: Sistem de operare
    keywords: [sistem de operare, sistem operare]
    terms:
      none: [fără sistem de operare, fără OS]
  weight:
    name: Greutate
    keywords: [greutate]
    rivals: [greutate colet, greutate cu ambalaj]
