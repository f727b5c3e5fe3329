name: Samochody
keywords: [samochód, samochody, samochodu, osobowe, auto, auta, pojazd*, motoryzacja, przebieg, rok produkcji,
  pojemność skokowa, skrzynia biegów, rodzaj paliwa, nadwozi*, napęd, bezwypadkow*, serwisowany, ASO,
  pierwszy właściciel, salon Polska, zarejestrowany w Polsce, kraj pochodzenia, liczba drzwi, autokomis, sprowadzon*,
  garażowany]
actions: [wyświetl numer, pokaż numer, zadzwoń, napisz do sprzedającego, kontakt ze sprzedającym, wyślij wiadomość,
  zapytaj o ofertę, umów jazdę próbną, umów się na jazdę próbną, zarezerwuj, oblicz ratę, sprawdź historię pojazdu,
  zaproponuj cenę]
against: [motocykl*, skuter*, motorower*, quad, quady, łódź motorowa, jacht*, ciężarow*, ciągnik*, naczep*, przyczepy,
  maszyny rolnicze, części samochodowe, części zamienne, numer katalogowy, opony, kołpaki, wypożyczalni*,
  wynajem samochod*, za dobę, test, recenzja, opinie kierowców, aktualności, motogodzin*, testy, porównanie, ranking,
  najlepsze samochody, wiadomości, dane techniczne, forum, wynajem]
attributes:
  make:
    name: Marka
    keywords: [marka, marka pojazdu, producent]
  model:
    name: Model
    keywords: [model, model pojazdu]
  year:
    name: Rok produkcji
    keywords: [rok produkcji, rok prod., rocznik, rok, r. prod., rok modelowy, data produkcji, pierwsza rejestracja,
      data pierwszej rejestracji]
    counters: [r., rok, roku, rocznik]
    rivals: [przegląd, badanie techniczne, ważne do, ubezpieczenie, OC do, dodano, dodane, data dodania, opublikowano,
      użytkownik od, sprzedający od, gwarancja do, sprowadzony w, zakupiony w, generacja]
  price:
    name: Cena
    rivals: [cena nowego, leasing, rata leasingu, abonament, wykup, akcyza, odstępne, ubezpieczenie, opłaty]
  mileage:
    name: Przebieg
    keywords: [przebieg, przebiegu, przebiegiem, stan licznika, przejechane]
    rivals: [zasięg, odległość, od ciebie, w promieniu, gwarancja, limit, rocznie, roczny przebieg, spalanie,
      zużycie paliwa, wymiana, wymieniony przy, moc, moc silnika]
  fuel:
    name: Paliwo
    labels: { lpg: LPG, cng: CNG }
    keywords: [paliwo, rodzaj paliwa, typ paliwa, silnik, rodzaj silnika, zasilanie]
    terms:
      petrol: [benzyna, benzynow*, benz., Pb, etylina]
      diesel: [diesel, olej napędowy, wysokoprężny, dizel, turbodiesel]
      electric: [elektryczny, elektryk, napęd elektryczny]
      hybrid: [hybryda, hybrydow*, hybryda plug-in, miękka hybryda]
      lpg: [benzyna+LPG, benzyna + LPG, benzyna/LPG, benzyna+gaz, benzyna + gaz, gaz, instalacja gazowa, autogaz]
      cng: [benzyna+CNG, benzyna + CNG, gaz ziemny]
      flex: [etanol]
      hydrogen: [wodór, wodorowy]
    rivals: [elektryczny fotel, elektryczny hamulec, elektryczny szyberdach, elektryczny bagażnik, elektryczny dach,
      elektryczny hak, szyberdach elektryczny]
  transmission:
    name: Skrzynia biegów
    keywords: [skrzynia biegów, skrzynia, rodzaj skrzyni, przekładnia]
    terms:
      manual: [manualna, manual, ręczna, mechaniczna, manualną]
      automatic: [automatyczna, automat, automatyczną, półautomatyczna, zautomatyzowana, bezstopniowa, dwusprzęgłowa,
        sekwencyjna]
    rivals: [klimatyzacja automatyczna, automatyczna klimatyzacja, klimatyzacja manualna, manualna klimatyzacja,
      automatyczna regulacja, automatyczna kontrola, automatyczna klapa, ręczna regulacja, manualna regulacja]
  features:
    name: Wyposażenie
    labels:
      comfort: komfort
      safety: bezpieczeństwo
      media: multimedia
      equipment: dodatki
      abs: ABS
      bluetooth: Bluetooth
      smartphone-mirroring: integracja ze smartfonem
    keywords: [wyposażenie, wyposażenie dodatkowe]
    terms:
      air-conditioning: [klimatyzacja, klima, klimatyzacja manualna]
      climate-control: [klimatyzacja automatyczna, automatyczna klimatyzacja, klimatronik, klimatyzacja dwustrefowa]
      heated-seats: [podgrzewane fotele, podgrzewane siedzenia, podgrzewany fotel, grzane fotele]
      leather-seats: [skórzana tapicerka, tapicerka skórzana, skóra]
      sunroof: [szyberdach, dach panoramiczny]
      power-windows: [elektryczne szyby, el. szyby]
      power-steering: [wspomaganie kierownicy]
      keyless-entry: [dostęp bezkluczykowy, system bezkluczykowy]
      cruise-control: [tempomat]
      airbags: [poduszki powietrzne, poduszka powietrzna]
      stability-control: [stabilizacja toru jazdy]
      lane-assist: [asystent pasa ruchu]
      blind-spot-monitor: [czujnik martwego pola, martwego pola]
      parking-sensors: [czujniki parkowania, czujnik parkowania, czujniki cofania]
      rear-camera: [kamera cofania, kamera parkowania]
      alarm: [alarm, autoalarm]
      navigation: [nawigacja, nawigacji]
      radio: [radio]
      cd-player: [odtwarzacz CD, zmieniarka CD]
      alloy-wheels: [alufelgi, felgi aluminiowe]
      tow-bar: [hak, hak holowniczy]
      four-wheel-drive: [napęd na cztery koła, napęd 4x4]
      led-headlights: [światła LED, reflektory LED]
      xenon-headlights: [ksenony, reflektory ksenonowe, biksenon*]
  body:
    name: Nadwozie
    keywords: [nadwozie, typ nadwozia, rodzaj nadwozia]
    terms:
      sedan: [sedan, limuzyna]
      hatchback: [hatchback, kompakt, liftback]
      estate: [kombi]
      suv: [SUV, terenowy]
      coupe: [coupé]
      convertible: [kabriolet]
      minivan: [minivan]
      pickup: [pick-up]
      van: [furgon, dostawczy, blaszak]
  colour:
    name: Kolor
    keywords: [kolor, kolor nadwozia, lakier]
    rivals: [kolor tapicerki, kolor wnętrza, tapicerka]
    terms:
      black: [czarny]
      white: [biały]
      grey: [szary, grafitowy]
      silver: [srebrny]
      blue: [niebieski, granatowy, błękitny]
      red: [czerwony, bordowy]
      green: [zielony]
      yellow: [żółty]
      orange: [pomarańczowy]
      brown: [brązowy]
      beige: [beżowy]
      gold: [złoty]
      purple: [fioletowy]
  power:
    name: Moc
    keywords: [moc, moc silnika, o mocy]
    rivals: [moc ładowania, pojemność baterii, przebieg]
  seller:
    name: Sprzedający
    keywords: [sprzedający, sprzedawca, oferta od]
    terms:
      dealer: [dealer, autoryzowany dealer, firma, komis, autokomis]
      private: [osoba prywatna, osoby prywatnej, prywatny sprzedawca, prywatne]
  vin:
    name: VIN
    keywords: [numer VIN, nr VIN, numer nadwozia]
