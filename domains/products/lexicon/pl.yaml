name: Produkty
keywords: [produkt, produkty, produktu, produktów, sklep, sklep internetowy, dostępność, dostawa, darmowa dostawa,
  wysyłka, gwarancja, producent, kod produktu, specyfikacja, dane techniczne, parametry, promocja, wyprzedaż, zwrot,
  odbiór osobisty, szt., paczkomat*]
actions: [do koszyka, dodaj do koszyka, kup teraz, kup, kupuję, zamów, zamawiam, kup na raty, licytuj,
  powiadom o dostępności, zapytaj o produkt, idź do sklepu]
against: [recenzja, test, forum, wątek, przepis, składniki, przygotowanie, hotel*, nocleg*, za noc, loty, wylot, bilety,
  wycieczk*, wypożyczalni*, wynajem, oferta pracy, ranking, poradnik, jak wybrać, testujemy, restauracja, jadłospis,
  plany cenowe, motocykle używane, łodzie używane, jachty na sprzedaż, przyczepy kempingowe, kampery, ciągniki rolnicze]
attributes:
  brand:
    name: Marka
    keywords: [marka, producent]
    rivals: [gwarancja producenta]
  sku:
    name: Kod produktu
    keywords: [kod produktu, kod producenta, kod towaru, numer katalogowy, nr katalogowy, nr kat., symbol, indeks,
      numer artykułu, nr art.]
  gtin:
    name: Kod EAN
    keywords: [kod EAN, kod kreskowy]
  availability:
    name: Dostępność
    keywords: [dostępność, stan magazynowy]
    terms:
      in-stock: [dostępny, dostępna, dostępne, w magazynie, na stanie, od ręki, ostatnie sztuki]
      out-of-stock: [niedostępny, niedostępna, niedostępne, brak w magazynie, brak towaru, brak na stanie, wyprzedany,
        wyprzedane, wycofany]
  seller:
    name: Sprzedawca
    keywords: [sprzedawca, sprzedający, sprzedawane przez, sprzedaje]
  shipping:
    name: Dostawa
    keywords: [dostawa, dostawa od, koszt dostawy, wysyłka, koszt wysyłki, przesyłka]
    rivals: [darmowa dostawa od, z dostawą]
