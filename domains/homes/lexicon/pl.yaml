name: Nieruchomości
keywords: [nieruchomoś*, mieszkani*, mieszkań, kawalerk*, powierzchnia, liczba pokoi, piętro, czynsz, rynek wtórny,
  rynek pierwotny, deweloper*, rok budowy, rodzaj zabudowy, forma własności, stan wykończenia, księga wieczysta,
  ogrzewanie, kamienic*, balkon, aneks kuchenny, bez pośredników, do zamieszkania, spółdzielcze]
actions: [pokaż numer, zadzwoń, wyślij wiadomość, zapytaj o ofertę, zapytaj o mieszkanie, umów się na prezentację,
  umów oglądanie, umów spotkanie, skontaktuj się z agentem, zamów rozmowę, oblicz ratę]
against: [hotel*, hostel*, nocleg*, pensjonat*, agroturystyk*, domki letniskowe, kwatery, za noc, za dobę, na doby,
  gości, zameldowanie, wymeldowanie, śniadanie w cenie, raport cen, analiza rynku, ceny transakcyjne, poradnik,
  ranking kredytów, projekty domów, lokal użytkowy, powierzchnia biurowa, wakacje, wakacyjn*, wczasy, ceny mieszkań,
  ceny nieruchomości, średnia cena, statystyki, biura nieruchomości, agencje nieruchomości, kredyt hipoteczny,
  kredyty hipoteczne]
attributes:
  title:
    name: Tytuł
    markers: [mieszkanie, apartament, kawalerka, dom, działka, pokój, pokoje, pokojowe, bliźniak, segment, sprzedam,
      wynajmę, na sprzedaż, do wynajęcia, z balkonem, z ogródkiem, przestronne, słoneczne, przytulne, bez prowizji]
  offer:
    name: Rodzaj oferty
    keywords: [rodzaj oferty, typ oferty, transakcja, rodzaj transakcji, typ transakcji]
    terms:
      rent: [wynajem, do wynajęcia, na wynajem, wynajmę, wynajmu, najem, najmu, czynsz najmu, cena najmu, do-wynajecia]
      sale: [sprzedaż, na sprzedaż, sprzedam, do sprzedania, sprzedaży, kupno, cena sprzedaży, na-sprzedaz]
  price:
    name: Cena
    keywords: [czynsz najmu, cena najmu, cena wynajmu, koszt najmu, odstępne, cena całkowita, cena mieszkania]
    rivals: [czynsz, czynsz administracyjny, czynsz dodatkowo, opłaty, opłaty eksploatacyjne, media, cena za m²,
      cena za m2, cena za metr, cena/m², za m², za mkw., miejsce postojowe, garaż, komórka lokatorska, rata kredytu,
      podatek, fundusz remontowy]
  area:
    name: Powierzchnia
    keywords: [powierzchnia, pow., metraż, powierzchnia użytkowa, pow. użytkowa, powierzchnia mieszkalna,
      powierzchnia całkowita, powierzchnia domu, o powierzchni]
    rivals: [działka, działki, działce, powierzchnia działki, pow. działki, powierzchnia zabudowy, balkon, taras, ogród,
      ogródek, loggia, piwnica, kuchnia, salon, garaż, komórka]
  rooms:
    name: Pokoje
    keywords: [liczba pokoi, ilość pokoi, pokoje, pokoi, l. pokoi]
    counters: [pokoje, pokój, pokoi, pok., pokojow*, pokojami, pokojach, u pokojow*, ro pokojow*]
    terms:
      1: [kawalerka, kawalerkę, kawalerki, jednopokojow*, garsoniera]
      2: [dwupokojow*]
      3: [trzypokojow*]
      4: [czteropokojow*]
      5: [pięciopokojow*]
      6: [sześciopokojow*]
  bedrooms:
    name: Sypialnie
    keywords: [liczba sypialni, sypialnie, ilość sypialni]
    counters: [sypialnie, sypialnia, sypialni, sypialniami, sypialnią]
  bathrooms:
    name: Łazienki
    keywords: [liczba łazienek, łazienki, ilość łazienek]
    counters: [łazienki, łazienka, łazienek, łazienkami]
  type:
    name: Rodzaj nieruchomości
    keywords: [rodzaj nieruchomości, typ nieruchomości, rodzaj zabudowy]
    terms:
      apartment: [mieszkanie, mieszkania, apartament, lokal mieszkalny]
      studio: [kawalerka, kawalerkę, garsoniera]
      penthouse: [penthouse]
      maisonette: [mieszkanie dwupoziomowe, dwupoziomowe]
      house: [dom, domy, domu]
      detached: [dom wolnostojący, wolnostojący, wolno stojący]
      semi-detached: [bliźniak, zabudowa bliźniacza]
      terraced: [szeregowiec, szeregówka, segment, zabudowa szeregowa]
      villa: [willa, rezydencja]
      bungalow: [dom parterowy]
      room: [pokój, stancja]
      land: [działka, działkę, działki, dzialka, dzialki, grunt]
  floor:
    name: Piętro
    keywords: [piętro, kondygnacja]
    counters: [piętro, piętrze, p.]
    rivals: [liczba pięter, ilość pięter, pięter, liczba kondygnacji, piętrow*]
    terms:
      0: [parter, parterze]
      1: [I piętro, I piętrze, pierwszym piętrze]
      2: [II piętro, II piętrze, drugim piętrze]
      3: [III piętro, III piętrze, trzecim piętrze]
      4: [IV piętro, IV piętrze, czwartym piętrze]
  features:
    name: Udogodnienia
    labels: { outdoors: na zewnątrz, building: budynek, interior: wnętrze }
    keywords: [udogodnienia, wyposażenie, informacje dodatkowe]
    terms:
      balcony: [balkon, balkonem, loggia]
      terrace: [taras, tarasem]
      garden: [ogród, ogródek, ogrodem, ogródkiem]
      pool: [basen]
      sea-view: [widok na morze, widokiem na morze]
      parking: [miejsce parkingowe, miejsce postojowe, parking]
      garage: [garaż, garażem]
      lift: [winda, windą]
      cellar: [piwnica, komórka lokatorska]
      step-free: [bez barier, przystosowane dla niepełnosprawnych]
      new-build: [rynek pierwotny, nowe budownictwo, od dewelopera]
      furnished: [umeblowane, umeblowany, meble]
      fitted-kitchen: [kuchnia w zabudowie, zabudowa kuchenna]
      air-conditioning: [klimatyzacja]
      fireplace: [kominek, kominkiem]
      underfloor-heating: [ogrzewanie podłogowe]
      pets-allowed: [zwierzęta akceptowane, zwierzęta mile widziane, przyjazne zwierzętom]
