name: Kinnisvara
keywords: [kinnisvara*, korter*, üürikorter*, eramu*, ridaelamu*, üldpind, tube, toaline, magamistuba*, korrus,
  ehitusaasta, energiamärgis, omandivorm, korteriomand, katastrinumber, maakler*, kommunaalkulud, keskküte]
actions: [võta maakleriga ühendust, saada päring, küsi lisainfot, näita numbrit, broneeri külastus, tule vaatama,
  tee pakkumine]
against: [hotell*, majutus*, puhkemaja*, külaliskorter*, lühiajaline üür, ööpäev, külalist, hommikusöök,
  kinnisvaraturg, turuülevaade, hinnastatistika, uudised, puhkus, maaklerid]
attributes:
  title:
    markers: [korter, maja, eramu, ridaelamuboks, müüa, üürile anda, anda üürile, toaline, renoveeritud, avar,
      valgusküllane]
  offer:
    name: Tehing
    keywords: [tehing, tehingu tüüp, tehingu liik]
    terms:
      rent: [üürile anda, anda üürile, üür, üürile, üürimine, üürida, üürikorter, üürikorterid, rendile anda, rent, yyr]
      sale: [müüa, müük, müügis, müügiks, müün, müügihind, myyk]
  price:
    name: Hind
    keywords: [üür, üürihind, kuuüür, üür kuus]
    rivals: [kommunaalkulud, kommunaalid, kõrvalkulud, kulud suvel, kulud talvel, tagatisraha, ettemaks, maakleritasu,
      remondifond, laenumakse, ruutmeetri hind, ruutmeetrihind, m² hind]
  area:
    name: Üldpind
    keywords: [üldpind, pindala, pind, elamispind, kasulik pind, netopind, suurus]
    rivals: [krunt, krundi pind, krundi pindala, krundi suurus, kinnistu suurus, rõdu, rõdu pind, terrass, köök,
      köögi pind, panipaik, ehitusalune pind]
  rooms:
    name: Toad
    keywords: [tube, tubade arv, toad]
    counters: [tuba, toaline, toalise, toal., toaga]
    terms:
      1: [ühetoaline]
      2: [kahetoaline]
      3: [kolmetoaline]
      4: [neljatoaline]
      5: [viietoaline]
  bedrooms:
    name: Magamistoad
    keywords: [magamistube, magamistubade arv, magamistoad]
    counters: [magamistuba, magamistoaga]
  bathrooms:
    name: Vannitoad
    keywords: [vannitube, vannitubade arv, vannitoad]
    counters: [vannituba, vannitoaga]
  type:
    name: Objekti tüüp
    keywords: [objekti tüüp, objekti liik, kinnisvara tüüp]
    terms:
      apartment: [korter, korterid]
      studio: [stuudiokorter]
      penthouse: [katusekorter]
      house: [maja, majad, majaosa, suvila, talu]
      detached: [eramu, eramaja, üksikelamu]
      semi-detached: [paarismaja, paariselamu]
      terraced: [ridaelamu, ridaelamuboks, ridamaja]
      villa: [villa]
      room: [üürituba]
      land: [krunt, maatükk, elamumaa]
  floor:
    name: Korrus
    keywords: [korrus, korrus/korruseid]
    rivals: [korruseid, korruste arv, korruseline]
    counters: [korrus, korrusel]
    frames:
      - extract: \b(\d{1,2})\. ?korrus(?:el)?\b
