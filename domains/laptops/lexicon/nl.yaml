name: Laptops
keywords: [laptop, laptops, notebook, notebooks, gaming laptop*, zakelijke laptop*, studentenlaptop*,
  draagbare computer, schootcomputer]
against: [smartphone*, mobiele telefoon*, tablet, tablets, desktop*, game-pc, monitor, monitoren, videokaarten,
  moederbord*, printer*, laptoptas*, laptophoes*, laptophoezen, laptopstandaard*, laptop accu*, laptop oplader*,
  rugzak*, dockingstation*, geschikt voor laptop*, getest, koopgids, beste laptops, test, vergelijking, forum, nieuws]
attributes:
  cpu:
    name: Processor
    keywords: [processor, processortype, processorfamilie, processormodel, processornummer]
  ram:
    name: Werkgeheugen
    keywords: [werkgeheugen, intern geheugen, geheugen, RAM-geheugen, intern werkgeheugen, geheugencapaciteit]
    rivals: [videogeheugen, grafisch geheugen, maximaal, maximum, uitbreidbaar, cachegeheugen, opslag*, harde schijf]
  storage:
    name: Opslag
    keywords: [opslag, opslagcapaciteit, totale opslagcapaciteit, opslagruimte, opslaggeheugen, harde schijf,
      SSD-opslag]
    rivals: [werkgeheugen, videogeheugen, cloudopslag, geheugenkaart*]
  screen:
    name: Schermgrootte
    keywords: [schermgrootte, schermdiagonaal, beeldschermdiagonaal, schermformaat, beeldscherm, scherm]
    rivals: [breedte, hoogte, diepte, dikte, afmetingen]
  cpuSpeed:
    name: Kloksnelheid
    keywords: [kloksnelheid, processorsnelheid, klokfrequentie, frequentie van processor]
    rivals: [geheugensnelheid, kloksnelheid geheugen, verversingssnelheid]
  gpu:
    name: Videokaart
    keywords: [videokaart, grafische kaart, grafische processor, grafische adapter, videochip]
  os:
    name: Besturingssysteem
    keywords: [besturingssysteem]
    terms:
      none: [Geen besturingssysteem, zonder besturingssysteem]
  weight:
    name: Gewicht
    keywords: [gewicht, productgewicht, weegt]
    rivals: [gewicht verpakking, verpakkingsgewicht, verzendgewicht, brutogewicht]
