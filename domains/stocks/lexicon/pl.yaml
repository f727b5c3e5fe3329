name: Akcje
keywords: [notowania, giełd*, akcje, akcji, spółki, kapitalizacja, dywidend*, wolumen, sesja, akcjonariat]
actions: [kup akcje, dodaj do portfela]
against: [kryptowalut*, kursy walut, obligacje, fundusze]
attributes:
  name:
    name: Nazwa
    keywords: [nazwa, spółka, walor, instrument]
  symbol:
    name: Symbol
    keywords: [symbol, ticker, skrót]
  price:
    name: Kurs
    keywords: [kurs, kurs ostatni, ostatni, kurs bieżący]
    rivals: [otwarcie, kurs otwarcia, kurs odniesienia, poprzednie zamknięcie, maks., min., maksimum, minimum,
      kapitalizacja, cena docelowa, obrót]
  change:
    name: Zmiana
    keywords: [zmiana, zm., zmiana dzienna]
    rivals: [stopa zwrotu, stopa dywidendy, zmiana roczna]
  volume:
    name: Wolumen
    keywords: [wolumen, wolumen obrotu]
    rivals: [średni wolumen, wartość obrotu, liczba transakcji]
