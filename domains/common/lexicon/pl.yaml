attributes:
  title:
    name: Tytuł
    keywords: [tytuł, nazwa]
  description:
    name: Opis
    keywords: [opis, opis oferty, opis ogłoszenia, treść ogłoszenia, informacje dodatkowe, dodatkowe informacje, uwagi]
  image:
    name: Zdjęcie
    keywords: [zdjęcie, zdjęcia, galeria]
  price:
    name: Cena
    keywords: [cena, cena brutto, brutto, cena z VAT, nasza cena, cena promocyjna, aktualna cena, cena sprzedaży,
      cena ofertowa, do negocjacji, do uzgodnienia, z VAT, w tym VAT]
    rivals: [stara cena, poprzednia cena, cena regularna, cena katalogowa, cena sugerowana, cena pierwotna,
      najniższa cena, przed obniżką, było, zamiast, oszczędzasz, taniej o, rabat, zniżka, obniżka, rata, raty, rat,
      rata od, miesięczna rata, kredyt, finansowanie, wpłata własna, wkład własny, zaliczka, kaucja, prowizja, opłata,
      netto, cena netto, bez VAT, dostawa, z dostawą, wysyłka, koszt dostawy, kupon, z kodem, punktów, średnia cena,
      wartość rynkowa, plus VAT]
  location:
    name: Lokalizacja
    keywords: [lokalizacja, adres, miejscowość, miasto, położenie, województwo, dzielnica, region]
    markers: [ul., ulica, al., aleja, aleje, pl., plac, os., osiedle, rondo, dzielnica, gmina, gm., powiat, woj.,
      województwo, dolnośląskie, kujawsko-pomorskie, lubelskie, lubuskie, łódzkie, małopolskie, mazowieckie, opolskie,
      podkarpackie, podlaskie, pomorskie, śląskie, świętokrzyskie, warmińsko-mazurskie, wielkopolskie,
      zachodniopomorskie, Śródmieście, Stare Miasto]
  contact:
    name: Telefon
    keywords: [telefon, tel., tel. kom., kom., komórka, numer telefonu, nr tel., zadzwoń, kontakt]
    rivals: [faks, NIP, REGON, KRS, infolinia, nr konta]
  condition:
    name: Stan
    keywords: [stan, stan techniczny]
    terms:
      new: [nowy, nowa, nowe, fabrycznie nowy]
      used: [używany, używana, używane, poleasingow*, z drugiej ręki]
      refurbished: [odnowiony, odnowiona, odnowione, regenerowany]
      damaged: [uszkodzony, uszkodzona, uszkodzone, powypadkow*, na części, niesprawny]
