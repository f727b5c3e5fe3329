name: Sülearvutid
keywords: [sülearvuti*, läpakas, mängurisülearvuti*, ärisülearvuti*, rüperaal]
against: [mobiiltelefon*, nutitelefon*, tahvelarvuti*, lauaarvuti*, monitorid, videokaardid, sülearvutikot*,
  sülearvuti kott, seljakott, sülearvuti aku, sülearvuti laadija, sülearvuti alus, testisime, arvustus, test, parimad,
  foorum]
attributes:
  cpu:
    name: Protsessor
    keywords: [protsessor, protsessori mudel, protsessori tüüp]
  ram:
    name: Muutmälu
    keywords: [muutmälu, mälu, operatiivmälu, mälu maht, põhimälu]
    rivals: [videomälu, graafikamälu, videokaart, maksimaalne mälu, laiendatav, vahemälu, kõvaketas]
  storage:
    name: Salvestusruum
    keywords: [salvestusruum, kõvaketas, kõvaketta maht, SSD maht, salvestusmaht, andmekandja]
    rivals: [muutmälu, operatiivmälu, videomälu, pilveruum]
  screen:
    name: Ekraan
    keywords: [ekraan, ekraani suurus, ekraani diagonaal, diagonaal]
  cpuSpeed:
    name: Taktsagedus
    keywords: [taktsagedus, protsessori sagedus, protsessori kiirus]
    rivals: [mälu sagedus, mälu kiirus]
  gpu:
    name: Videokaart
    keywords: [videokaart, graafikakaart, graafika]
  os:
    name: Operatsioonisüsteem
    keywords: [operatsioonisüsteem, op. süsteem]
    terms:
      none: [operatsioonisüsteemita, ilma operatsioonisüsteemita]
  weight:
    name: Kaal
    keywords: [kaal, netokaal]
    rivals: [pakendi kaal, brutokaal]
