name: Biler
keywords: [brugte biler, brugt bil, brugtbil*, biler, biler til salg, personbil*, bilforhandler*, kilometerstand,
  kilometertal, geartype, gearkasse, brændstof, drivmiddel, årgang, modelår, "1. registrering", nysynet, ejerafgift,
  servicebog, anhængertræk, km/l, stationcar]
actions: [kontakt sælger, kontakt forhandler, book prøvetur, bestil prøvetur, book en prøvetur, vis telefonnummer,
  skriv til sælger, få en byttepris]
against: [motorcyk*, knallert*, scooter*, motorbåd*, sejlbåd*, campingvogn*, autocamper*, lastbil*, traktor*,
  reservedele, autodele, billeje, biludlejning, biltest*, bilnyheder, test, anmeldelse, nyheder, tekniske data, forum]
attributes:
  make:
    name: Mærke
    keywords: [mærke, bilmærke, fabrikat]
  model:
    name: Model
    keywords: [model]
  year:
    name: Årgang
    keywords: [årgang, årg., modelår, år, "1. registrering", første registrering, "1. reg.", indregistreret,
      "1. indregistrering", produktionsår]
    rivals: [syn, synet, sidste syn, sidst synet, næste syn, garanti, oprettet, medlem siden, bruger siden,
      sidste service]
  price:
    rivals: [leasing, privatleasing, førstegangsydelse, restværdi, ejerafgift, grøn ejerafgift, vægtafgift,
      periodisk afgift, registreringsafgift, leveringsomkostninger, forsikring]
  mileage:
    name: Kilometerstand
    keywords: [kilometerstand, kilometertal, km-stand, km-tal, kilometer, kørt, kørte km, har kørt]
    rivals: [rækkevidde, afstand, garanti, pr. år, om året, forbrug, brændstofforbrug, km/l, skiftet ved, service ved,
      tophastighed]
  fuel:
    name: Brændstof
    keywords: [brændstof, drivmiddel, brændstoftype, drivkraft]
    terms:
      petrol: [Benzin]
      diesel: [Diesel]
      electric: [El, elbil, elektrisk]
      hybrid: [Hybrid, plug-in hybrid, pluginhybrid, mildhybrid, benzin/el, el/benzin, diesel/el, benzin + el,
        hybrid (benzin), hybrid (diesel)]
      hydrogen: [Brint]
    rivals: [el-ruder, el-spejle, el-sidespejle, el-sæde*, el-soltag, el-bagklap, el-klapbare, el indst.,
      el-justerbar*, elektrisk bagklap, elektrisk parkeringsbremse, elektrisk kabinevarmer]
  transmission:
    name: Gear
    keywords: [gear, geartype, gearkasse]
    terms:
      manual: [Manuel, manuelt, manuelt gear]
      automatic: [Automatgear, automatisk, aut., aut. gear, automatisk gear]
    rivals: [automatisk lys, automatisk klima*, automatisk nødbremse*, automatisk start/stop, aut. nedbl*,
      automatisk nedblænd*, manuel aircondition]
  body:
    name: Karrosseri
    keywords: [karrosseri, karosseri, biltype]
    terms:
      sedan: [Sedan]
      estate: [Stationcar, st.car, stc.]
      convertible: [Cabriolet]
      minivan: [MPV, minibus]
      van: [Varevogn, varebil, kassevogn]
  power:
    name: Effekt
    keywords: [effekt, hestekræfter, ydelse, motoreffekt]
    rivals: [ladeeffekt, batterikapacitet]
  seller:
    name: Sælger
    keywords: [sælger, sælgertype]
    terms:
      dealer: [Forhandler, bilforhandler]
      private: [Privat, privat sælger, privatsalg]
  vin:
    name: Stelnummer
    keywords: [stelnummer, stelnr.]
