name: Biler
keywords: [bruktbil*, brukte biler, biler, biler til salgs, personbil*, bilforhandler*, kilometerstand, girkasse,
  drivstoff, årsmodell, modellår, "1. gang registrert", EU-kontroll, omregistrering, hjuldrift, hengerfeste,
  servicehefte, avgiftsklasse, stasjonsvogn, innbytte]
actions: [kontakt selger, kontakt forhandler, bestill prøvekjøring, book prøvekjøring, vis telefonnummer, send melding,
  reserver bilen]
against: [motorsyk*, moped*, snøscooter*, båter, campingvogn*, bobil*, lastebil*, traktor*, reservedeler, bildeler,
  leiebil*, bilutleie, biltest*, bilnyheter, test, prøvekjørt, nyheter, tekniske data, forum]
attributes:
  make:
    name: Merke
    keywords: [merke, bilmerke, fabrikat]
  model:
    name: Modell
    keywords: [modell]
  year:
    name: Årsmodell
    keywords: [årsmodell, modellår, år, "1. gang registrert", første gang registrert, førstegangsregistrert, "1. reg."]
    counters: [modell, mod.]
    rivals: [EU-kontroll, neste EU-kontroll, EU-godkjent, frist for EU-kontroll, garanti, sist endret, publisert,
      medlem siden, siste service]
  price:
    keywords: [totalpris]
    rivals: [omregistrering*, omreg., pris eks omreg, årsavgift, trafikkforsikringsavgift, leasing, startleie,
      forskuddsleie, billån, lånebeløp, forsikring]
  mileage:
    name: Kilometerstand
    keywords: [kilometerstand, km-stand, kilometer, kjørelengde, kjørt, gått]
    rivals: [rekkevidde, avstand, garanti, per år, årlig kjørelengde, forbruk, byttet ved, service ved, toppfart]
  fuel:
    name: Drivstoff
    keywords: [drivstoff, drivstofftype]
    terms:
      petrol: [Bensin]
      diesel: [Diesel]
      electric: [Elektrisk, elektrisitet, el, elbil]
      hybrid: [Hybrid, ladbar hybrid, ladehybrid, mildhybrid, hybrid bensin, hybrid diesel, el + bensin, el + diesel,
        el/bensin, bensin/el, elektrisitet + bensin, elektrisitet + diesel]
      cng: [Naturgass, biogass]
      hydrogen: [Hydrogen]
    rivals: [el. vinduer, el. speil, el. sete*, el. bakluke, elektrisk bakluke, elektrisk sete*, elektrisk justerbar*,
      elektrisk soltak, elektrisk hengerfeste]
  transmission:
    name: Girkasse
    keywords: [girkasse, gir, girtype]
    terms:
      manual: [Manuell, manuelt gir]
      automatic: [Automat, automatgir, automatisk, aut.]
    rivals: [automatisk klima*, automatisk nødbrems*, automatisk fjernlys, automatisk avblend*, manuell klima*]
  body:
    name: Karosseri
    keywords: [karosseri, biltype]
    terms:
      sedan: [Sedan]
      hatchback: [Kombi, kombi 5-dørs, kombi 3-dørs]
      estate: [Stasjonsvogn, stv.]
      convertible: [Kabriolet, cabriolet]
      minivan: [Flerbruksbil]
      van: [Varebil, kassebil]
  power:
    name: Effekt
    keywords: [effekt, motoreffekt, hestekrefter]
    rivals: [ladeeffekt, batterikapasitet]
  seller:
    name: Selger
    keywords: [selger, annonsør]
    terms:
      dealer: [Forhandler, merkeforhandler]
      private: [Privat, privatperson]
  vin:
    name: Understellsnummer
    keywords: [understellsnummer, chassisnummer, chassis nr.]
