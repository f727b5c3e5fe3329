name: Nemovitosti
keywords: [nemovitost*, reality, realitní, bytu, byty, bytů, rodinný dům, rodinného domu, dispozice, užitná plocha,
  podlaží, vlastnictví, družstevní, novostavb*, po rekonstrukci, cihlová, panelová, energetická náročnost, makléř*,
  hypoték*, kauce, k nastěhování, občanská vybavenost, sklep, lodžie]
actions: [zobrazit telefon, kontaktovat makléře, napsat makléři, napsat majiteli, domluvit prohlídku, sjednat prohlídku,
  mám zájem, mám zájem o prohlídku, odeslat poptávku, spočítat hypotéku]
against: [hotel*, hostel*, penzion*, ubytování, dovolená, za noc, nocí, hostů, příjezd, odjezd, snídaně, polopenze,
  pronájem chat*, vývoj cen, cenová mapa, analýza trhu, sazby hypoték, projekty domů, kancelářské prostory,
  komerční prostory, dovolenou, pobyty, ceny nemovitostí, ceny bytů, statistiky, realitní kanceláře, seznam makléřů,
  hypotéky]
attributes:
  title:
    name: Název
    markers: [prodej, pronájem, bytu, byty, domu, dům, pozemku, chaty, chalupy, vily, garsoniéra, kk, pokoje,
      s balkonem, s terasou, se zahradou, prostorný, slunný]
  offer:
    name: Typ nabídky
    keywords: [typ nabídky, typ inzerátu, druh nabídky]
    terms:
      rent: [pronájem, k pronájmu, pronájmu, pronajmu, pronajmeme, pronájmy, podnájem, nájem, nájemné]
      sale: [prodej, na prodej, k prodeji, prodeji, prodám, prodáme, koupě, kupní cena, prodejní cena]
  price:
    name: Cena
    keywords: [nájemné, nájem, měsíční nájemné, kupní cena, cena za nemovitost, za nemovitost]
    rivals: [poplatky, služby, poplatky za služby, zálohy, energie, inkaso, vratná kauce, jistota, provize RK,
      fond oprav, anuita, cena za m², za m², hypotéka, splátka hypotéky, náklady na bydlení]
  area:
    name: Plocha
    keywords: [užitná plocha, plocha, podlahová plocha, obytná plocha, celková plocha, výměra, rozloha, plocha bytu,
      o velikosti, o výměře]
    rivals: [pozemek, pozemku, pozemkem, plocha pozemku, výměra pozemku, parcela, plocha parcely, zastavěná plocha,
      zahrada, plocha zahrady, balkon, lodžie, terasa, sklep, garáž]
  rooms:
    name: Pokoje
    keywords: [dispozice, počet pokojů, počet místností, velikost bytu]
    counters: [pokoje, pokoj, pokojů, pokojov*, místnosti, místností]
    terms:
      1: [garsoniéra, garsoniéry, garsonka, garsonky, garsonku, jednopokojov*]
      2: [dvoupokojov*]
      3: [třípokojov*]
      4: [čtyřpokojov*]
      5: [pětipokojov*]
    frames:
      - extract: \b([1-9]) ?\+ ?(?:kk|k\.k|kt|[01])\b
      - extract: \b([1-9]) ?kk\b
  bedrooms:
    name: Ložnice
    keywords: [počet ložnic, ložnice]
    counters: [ložnice, ložnic, ložnicemi, ložnicí]
  bathrooms:
    name: Koupelny
    keywords: [počet koupelen, koupelny]
    counters: [koupelny, koupelna, koupelen, koupelnami]
  type:
    name: Typ nemovitosti
    keywords: [typ nemovitosti, druh nemovitosti, typ domu, poloha domu]
    terms:
      apartment: [byt, bytu, byty, bytů, apartmán, bytová jednotka]
      studio: [garsoniéra, garsonka, ateliér]
      penthouse: [penthouse]
      maisonette: [mezonet, mezonetov*]
      house: [dům, domu, domy, rodinný dům, rodinného domu, RD, chata, chaty, chalupa, chalupy]
      detached: [samostatný dům, samostatně stojící]
      semi-detached: [dvojdům, dvojdomek]
      terraced: [řadový dům, řadového domu, řadový]
      villa: [vila, vily]
      bungalow: [bungalov]
      room: [pokoj, spolubydlení]
      land: [pozemek, pozemku, pozemky, stavební parcela]
  floor:
    name: Podlaží
    keywords: [podlaží, patro]
    counters: [podlaží, patro, patře, NP, nadzemní podlaží, nadzemním podlaží]
    rivals: [počet podlaží, počet pater, z celkem, podzemní podlaží]
    terms:
      0: [přízemí]
  features:
    name: Vybavení
    labels: { outdoors: venkovní prostory, building: budova, interior: interiér, step-free: bezbariérový přístup }
    keywords: [vybavení, příslušenství]
    terms:
      balcony: [balkon, balkonem, lodžie, lodžií]
      terrace: [terasa, terasou]
      garden: [zahrada, zahradou, předzahrádka]
      pool: [bazén]
      sea-view: [výhled na moře]
      parking: [parkování, parkovací stání, parkovací místo]
      garage: [garáž, garáží, garážové stání]
      lift: [výtah, výtahem]
      cellar: [sklep, sklepem, sklepní kóje]
      step-free: [bezbariérov*]
      new-build: [novostavba, novostavbě]
      furnished: [zařízený, vybavený, vybaveno]
      fitted-kitchen: [kuchyňská linka, kuchyňskou linkou]
      air-conditioning: [klimatizace]
      fireplace: [krb, krbem]
      underfloor-heating: [podlahové vytápění, podlahové topení]
      pets-allowed: [zvířata povolena, mazlíčci vítáni]
