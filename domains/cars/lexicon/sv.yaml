name: Bilar
keywords: [begagnade bilar, begagnad bil, bilar, bilar till salu, personbil*, fordon, bilhandlare, miltal,
  mätarställning, växellåda, drivmedel, årsmodell, modellår, regnr, registreringsnummer, fordonsskatt, besiktigad,
  servicebok, dragkrok, drivhjul, hästkrafter, halvkombi]
actions: [kontakta säljaren, kontakta handlaren, boka provkörning, visa telefonnummer, skicka meddelande,
  reservera bilen, intresseanmälan]
against: [motorcyk*, moped*, snöskot*, båtar, husvagn*, husbil*, lastbil*, traktor*, reservdel*, bildelar, hyrbil*,
  biluthyrning, biltest*, bilnyheter, test, provkörning, nyheter, tekniska data, forum]
attributes:
  make:
    name: Märke
    keywords: [märke, bilmärke, fabrikat, tillverkare]
  model:
    name: Modell
    keywords: [modell]
  year:
    name: Årsmodell
    keywords: [årsmodell, modellår, år, årsm., fordonsår, tillverkningsår, i trafik, datum i trafik,
      första registrering]
    rivals: [besiktigad, besiktning, besiktigad till, nästa besiktning, senast besiktigad, garanti, publicerad, inlagd,
      medlem sedan, senaste service]
  price:
    rivals: [leasing, privatleasing, billån, restvärde, fordonsskatt, årsskatt, skatt, försäkring, förmånsvärde]
  mileage:
    name: Miltal
    keywords: [miltal, mätarställning, körsträcka, mätarst., gått]
    rivals: [räckvidd, avstånd, garanti, per år, förbrukning, bränsleförbrukning, servad vid, bytt vid]
    frames:
      # A Swedish mil is ten kilometres. A figure followed by a slash is a yearly allowance.
      - extract: '\b(\d{1,2}[ .\xA0]\d{3}|\d{1,5})[ \xA0]?mil(?:$|[\s,.;)|])'
        substitute: { '[ .\xA0]': '', '$': '0' }
  fuel:
    name: Drivmedel
    keywords: [drivmedel, bränsle, bränsletyp]
    terms:
      petrol: [Bensin]
      diesel: [Diesel]
      electric: [El, elbil, eldriven]
      hybrid: [Hybrid, laddhybrid, elhybrid, mildhybrid, el/bensin, bensin/el, el/diesel, diesel/el, bensin + el,
        miljöbränsle/hybrid]
      lpg: [Gasol]
      cng: [Fordonsgas, biogas, naturgas, bensin/gas]
      flex: [Etanol, bensin/etanol, flexifuel]
      hydrogen: [Vätgas]
    rivals: [el-hissar, el-speglar, el-stol*, el-baklucka]
  transmission:
    name: Växellåda
    keywords: [växellåda, låda]
    terms:
      manual: [Manuell]
      automatic: [Automat, automatisk, automatlåda, automatväxlad, aut.]
    rivals: [automatisk klimat*, automatisk avbländ*, automatisk nödbroms, manuell AC]
  body:
    name: Kaross
    keywords: [kaross, karosstyp, biltyp]
    terms:
      sedan: [Sedan]
      hatchback: [Halvkombi, småbil]
      estate: [Kombi]
      convertible: [Cabriolet, cab]
      minivan: [Familjebuss, minibuss]
      van: [Skåpbil, transportbil]
  power:
    name: Effekt
    keywords: [effekt, motoreffekt, hästkrafter]
    rivals: [laddeffekt, batterikapacitet]
  seller:
    name: Säljare
    keywords: [säljare, säljes av]
    terms:
      dealer: [Företag, bilhandlare, handlare]
      private: [Privat, privatperson]
  vin:
    name: Chassinummer
    keywords: [chassinummer, chassinr]
