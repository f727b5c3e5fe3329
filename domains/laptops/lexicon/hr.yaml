name: Prijenosna računala
keywords: [laptop*, prijenosno računalo, prijenosna računala, prijenosnik*, prenosni računar*]
against: [mobiteli, mobilni telefon*, tablet, tableti, stolno računalo, desktop računar*, monitor, monitori,
  grafičke kartice, torba, ruksak, ranac, baterija za, punjač za, recenzija, test, najbolji laptopi, forum]
attributes:
  cpu:
    name: Procesor
    keywords: [procesor, model procesora]
  ram:
    name: Radna memorija
    keywords: [radna memorija, memorija, RAM memorija]
    rivals: [grafička memorija, video memorija, maksimalno, proširivo, keš, pohrana]
  storage:
    name: Pohrana
    keywords: [pohrana, disk, tvrdi disk, hard disk, kapacitet diska, skladištenje]
    rivals: [radna memorija, grafička memorija]
  screen:
    name: Zaslon
    keywords: [zaslon, ekran, dijagonala, veličina ekrana, veličina zaslona]
  cpuSpeed:
    name: Takt procesora
    keywords: [takt, radni takt, brzina procesora, frekvencija procesora]
    rivals: [brzina memorije]
  gpu:
    name: Grafička kartica
    keywords: [grafička kartica, grafička karta, grafika]
  os:
    name: Operativni sustav
    keywords: [operativni sustav, operacijski sustav, operativni sistem]
    terms:
      none: [bez OS, bez operativnog sustava, bez operativnog sistema]
  weight:
    name: Težina
    keywords: [težina, masa]
    rivals: [težina pakiranja, bruto težina]
