name: Auta
keywords: [auto, auta, automobil*, vůz, vozu, vozy, vozidl*, ojet*, autobazar*, najeto, tachometr*, převodovka, palivo,
  karoserie, objem motoru, STK, servisní knížka, první majitel, země původu, nehavarované, výbava, počet dveří,
  odpočet DPH, protiúčet, garážované]
actions: [zobrazit telefon, zobrazit číslo, kontaktovat prodejce, napsat prodejci, mám zájem, rezervovat,
  rezervovat vůz, zkušební jízda, objednat testovací jízdu, spočítat splátky, prověřit historii, odpovědět na inzerát]
against: [motork*, motocykl*, skútr*, čtyřkolky, lodě, člun, nákladní, tahač*, návěs*, přívěsy, traktor*, karavan*,
  náhradní díly, autodíly, vrakoviště, pneumatiky, autopůjčovn*, půjčovna, pronájem vozidel, test, recenze,
  zkušenosti majitelů, novinky, motohodin*, testy, srovnání, žebříček, nejlepší auta, zprávy, technické údaje,
  technická data, fórum, pronájem, za den, moto]
attributes:
  make:
    name: Značka
    keywords: [značka, výrobce, tovární značka]
  model:
    name: Model
    keywords: [model, modelová řada]
  year:
    name: Rok výroby
    keywords: [rok výroby, r.v., rv, rok, vyrobeno, ročník, modelový rok, v provozu od, uvedení do provozu, do provozu,
      první registrace]
    rivals: [STK, STK do, platnost STK, technická do, vloženo, přidáno, aktualizováno, registrován od, záruka do,
      dovezeno, koupeno]
  price:
    name: Cena
    rivals: [cena nového, leasing, operativní leasing, cena na úvěr, při financování, povinné ručení, pojištění,
      ekologická daň]
  mileage:
    name: Najeto
    keywords: [najeto, nájezd, tachometr, stav tachometru, stav km, počet km, najeté km, najetých]
    rivals: [dojezd, vzdálenost, od vás, v okolí, záruka, ročně, roční nájezd, spotřeba, výměna, rozvody, servis při]
    frames:
      - extract: \b(\d{1,3}) ?tkm\b
        substitute:
          $: "000"
  fuel:
    name: Palivo
    keywords: [palivo, druh paliva, typ paliva, motor]
    terms:
      petrol: [benzín, benzínov*, zážehový]
      diesel: [nafta, naftov*, diesel, vznětový]
      electric: [elektro, elektřina, elektromobil, elektrický pohon]
      hybrid: [hybridní, hybrid]
      lpg: [LPG, LPG + benzín, benzín + LPG, benzín/LPG]
      cng: [CNG, CNG + benzín, benzín + CNG, zemní plyn]
      flex: [ethanol, etanol]
      hydrogen: [vodík]
    rivals: [elektro okna, elektro zrcátka, elektro paket]
  transmission:
    name: Převodovka
    keywords: [převodovka, typ převodovky]
    terms:
      manual: [manuální, manuál, mechanická, man.]
      automatic: [automatická, automat, poloautomatická, robotizovaná, aut. převodovka, automatickou]
    rivals: [automatická klimatizace, klimatizace automatická, manuální klimatizace, klimatizace manuální,
      mechanická klimatizace, man. klimatizace, automatická světla, automatická dálková, automatická uzávěrka,
      automatická parkovací]
  features:
    name: Výbava
    labels:
      comfort: komfort
      safety: bezpečnost
      media: multimédia
      equipment: doplňky
      abs: ABS
      bluetooth: Bluetooth
      smartphone-mirroring: zrcadlení telefonu
      power-windows: elektrická okna
    keywords: [výbava, vybavení]
    terms:
      air-conditioning: [klimatizace, klima, manuální klimatizace]
      climate-control: [automatická klimatizace, aut. klimatizace, dvouzónová klimatizace, digiklima]
      heated-seats: [vyhřívaná sedadla, výhřev sedadel, vyhřívané sedačky]
      leather-seats: [kožená sedadla, kožené čalounění, kožené potahy, kůže]
      sunroof: [střešní okno, panoramatická střecha, šíbr]
      power-windows: [el. okna, elektrická okna]
      power-steering: [posilovač řízení]
      keyless-entry: [bezklíčové odemykání, bezklíčový přístup]
      cruise-control: [tempomat]
      airbags: [airbagy]
      stability-control: [stabilizace podvozku]
      lane-assist: [hlídání jízdního pruhu, asistent jízdy v pruhu]
      blind-spot-monitor: [hlídání mrtvého úhlu]
      parking-sensors: [parkovací senzory]
      rear-camera: [parkovací kamera, couvací kamera]
      alarm: [alarm]
      navigation: [navigace]
      radio: [autorádio, rádio]
      cd-player: [CD přehrávač]
      alloy-wheels: [litá kola, alu kola, hliníková kola]
      tow-bar: [tažné zařízení, tažné]
      four-wheel-drive: [pohon všech kol, pohon 4x4]
      led-headlights: [LED světlomety]
      xenon-headlights: [xenony, xenonové světlomety, bixenony]
  body:
    name: Karoserie
    keywords: [karoserie, typ karoserie]
    terms:
      sedan: [sedan, limuzína]
      hatchback: [hatchback, liftback]
      estate: [kombi, combi]
      suv: [SUV, terénní]
      coupe: [kupé]
      convertible: [kabriolet]
      minivan: [MPV, velkoprostorové]
      pickup: [pick-up]
      van: [dodávka, skříň]
  colour:
    name: Barva
    keywords: [barva]
    rivals: [barva interiéru, čalounění]
    terms:
      black: [černá, černý]
      white: [bílá, bílý]
      grey: [šedá, šedý]
      silver: [stříbrná]
      blue: [modrá]
      red: [červená, vínová]
      green: [zelená]
      yellow: [žlutá]
      orange: [oranžová]
      brown: [hnědá]
      beige: [béžová]
      gold: [zlatá]
      purple: [fialová]
  power:
    name: Výkon
    keywords: [výkon, výkon motoru]
    rivals: [nabíjecí výkon, kapacita baterie]
  seller:
    name: Prodejce
    keywords: [prodejce, prodávající]
    terms:
      dealer: [autobazar, autorizovaný prodejce, autosalon]
      private: [soukromý prodejce, soukromá osoba, soukromník]
  vin:
    name: VIN
    keywords: [VIN kód, číslo karoserie]
