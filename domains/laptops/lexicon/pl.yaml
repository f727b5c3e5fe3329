name: Laptopy
keywords: [laptop*, notebook*, ultrabook*, netbook*, komputer przenośny, komputery przenośne]
against: [smartfon*, telefon komórkowy, tablet, tablety, komputer stacjonarny, komputery stacjonarne, monitor, monitory,
  karty graficzne, drukark*, telewizor*, torba, plecak, etui, bateria do, zasilacz do, ładowarka do, matryca do,
  klawiatura do, podstawka, stacja dokująca, serwis laptopów, recenzja, test, testy, porównanie, ranking,
  najlepsze laptopy, jaki laptop, forum]
attributes:
  cpu:
    name: Procesor
    keywords: [procesor, model procesora, typ procesora, seria procesora]
    rivals: [procesor graficzny]
  ram:
    name: Pamięć RAM
    keywords: [pamięć RAM, pamięci RAM, pamięć operacyjna, pamięć, wielkość pamięci RAM, zainstalowana pamięć]
    rivals: [pamięć karty graficznej, pamięci karty graficznej, pamięć wideo, maksymalna, maksymalna wielkość pamięci,
      możliwość rozbudowy, pamięć podręczna, dysk, pamięć masowa]
  storage:
    name: Dysk
    keywords: [dysk, dysk twardy, dysk SSD, pojemność dysku, pamięć masowa, pamięć wbudowana]
    rivals: [pamięć RAM, pamięć operacyjna, pamięć karty graficznej, w chmurze]
  screen:
    name: Przekątna ekranu
    keywords: [przekątna, przekątna ekranu, przekątna matrycy, ekran, matryca, wyświetlacz, rozmiar ekranu]
    rivals: [szerokość, głębokość, wysokość, grubość, wymiary]
  cpuSpeed:
    name: Taktowanie procesora
    keywords: [taktowanie, taktowanie procesora, taktowanie bazowe, częstotliwość procesora, zegar]
    rivals: [taktowanie pamięci, częstotliwość pamięci, odświeżanie]
  gpu:
    name: Karta graficzna
    keywords: [karta graficzna, grafika, układ graficzny, procesor graficzny, model karty graficznej]
  os:
    name: System operacyjny
    keywords: [system operacyjny, system]
    terms:
      none: [bez systemu, brak systemu]
  weight:
    name: Waga
    keywords: [waga, masa, ciężar]
    rivals: [waga z opakowaniem, waga brutto, waga produktu z opakowaniem]
