name: Kannettavat tietokoneet
keywords: [kannettava, kannettavat, kannettava tietokone, kannettavat tietokoneet, läppäri*, pelikannettava*,
  yrityskannettava*, peliläppäri*]
against: [puhelimet, älypuhelin, tabletti, tabletit, pöytäkone*, pöytätietokone*, näytöt, näytönohjaimet,
  tietokonelaukku, reppu, suojatasku, kannettavan akku, kannettavan laturi, kannettava kaiutin, testissä, testi,
  arvostelu, parhaat, foorumi]
attributes:
  cpu:
    name: Suoritin
    keywords: [suoritin, prosessori, suorittimen malli]
  ram:
    name: Keskusmuisti
    keywords: [keskusmuisti, muisti, RAM-muisti, muistin määrä, muistia]
    rivals: [näyttömuisti, näytönohjaimen muisti, näytönohjain, enimmäismuisti, laajennettavissa, välimuisti,
      tallennustila]
  storage:
    name: Tallennustila
    keywords: [tallennustila, kiintolevy, kovalevy, massamuisti, SSD-levy, tallennuskapasiteetti]
    rivals: [keskusmuisti, näyttömuisti, pilvitallennus*]
  screen:
    name: Näyttö
    keywords: [näyttö, näytön koko, näyttökoko]
  cpuSpeed:
    name: Kellotaajuus
    keywords: [kellotaajuus, suorittimen nopeus, prosessorin nopeus]
    rivals: [muistin nopeus]
  gpu:
    name: Näytönohjain
    keywords: [näytönohjain, grafiikkasuoritin, grafiikka]
  os:
    name: Käyttöjärjestelmä
    keywords: [käyttöjärjestelmä]
    terms:
      none: [ei käyttöjärjestelmää, ilman käyttöjärjestelmää]
  weight:
    name: Paino
    keywords: [paino]
    rivals: [pakkauksen paino, bruttopaino]
