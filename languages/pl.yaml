name: Polski
numbers:
  1: [jeden, jedna, jedno, jednym, jedną]
  2: [dwa, dwie, dwóch, dwoma, dwiema, dwu]
  3: [trzy, trzech, trzema]
  4: [cztery, czterech, czterema]
  5: [pięć, pięciu, pięcioma]
  6: [sześć, sześciu]
  7: [siedem, siedmiu]
  8: [osiem, ośmiu]
  9: [dziewięć, dziewięciu]
  10: [dziesięć, dziesięciu]
multipliers:
  1000: [tys., tyś., tysiąc, tysiące, tysięcy]
  1000000: [mln, milion, miliona, miliony, milionów]
  1000000000: [mld, miliard, miliardy, miliardów]
currencies:
  PLN: [zł, zl, złoty, złote, złotych]
  EUR: [euro]
  USD: [dolar, dolary, dolarów]
  GBP: [funtów, funty]
  CHF: [franków]
  CZK: [koron czeskich]
units:
  km: [km, kilometr, kilometry, kilometrów]
  mi: [mil]
  m: [metr, metry, metrów]
  cm: [centymetr*]
  in: [cali, cal, cala, cale, calow*]
  m2: [mkw., m kw., metrów kwadratowych, metry kwadratowe, metr kwadratowy, metrów kw.]
  ha: [hektar*]
  GB: [gigabajt*]
  TB: [terabajt*]
  kW: [kilowat*]
  PS: [KM, koni, koni mechanicznych, konie mechaniczne]
  kg: [kilogram*]
  g: [gram, gramy, gramów]
  l: [litr, litra, litry, litrów]
  cc: [cm3, cm³, ccm]
  percent: [proc., procent]
  kmh: [km/godz., km na godzinę]
periods:
  hour: [za godzinę, na godzinę, stawka godzinowa, godzinowo]
  day: [dziennie, za dzień, za dobę, na dobę, dniówka, stawka dzienna]
  week: [tygodniowo, za tydzień, na tydzień]
  month: [miesięcznie, za miesiąc, na miesiąc, mies., m-c, czynsz miesięczny, wynagrodzenie miesięczne]
  year: [rocznie, za rok, na rok, wynagrodzenie roczne]
durations:
  minute: [minuta, minutę, minuty, minut, min]
  hour: [godzina, godzinę, godziny, godzin, godz., h]
  day: [dzień, dni, dnia, doba, dobę, doby]
  week: [tydzień, tygodnie, tygodni, tyg.]
  month: [miesiąc, miesiące, miesięcy, miesiąca, mies., mc, m-c, msc, m-ce, m-cy]
  year: [rok, roku, lata, lat]
cues:
  next: [następna, następna strona, następne, następny, dalej, pokaż więcej, załaduj więcej, wczytaj więcej]
  previous: [poprzednia, poprzednia strona, poprzednie, poprzedni, wstecz]
  results: [sortuj, sortowanie, sortuj według, sortuj wg, filtry, filtruj, wyniki wyszukiwania, wyników, znaleziono,
    znaleźliśmy, liczba ogłoszeń, od najtańszych, od najdroższych, najnowsze, cena rosnąco, cena malejąco, trafność,
    wyczyść filtry, zapisz wyszukiwanie, obserwuj wyszukiwanie, wyszukiwanie zaawansowane, na stronie, pokaż wyniki]
  related: [podobne ogłoszenia, podobne oferty, podobne produkty, podobne nieruchomości, podobne samochody,
    podobne oferty pracy, zobacz także, zobacz również, zobacz też, sprawdź podobne, może cię zainteresować,
    mogą cię zainteresować, może ci się spodobać, ostatnio oglądane, ostatnio przeglądane, polecane oferty,
    polecane produkty, polecamy, inne ogłoszenia, inne oferty, więcej od tego sprzedawcy, klienci kupili również,
    inni klienci oglądali, produkty powiązane]
  sponsored: [promowane, promowana, wyróżnione, wyróżniona, sponsorowane, reklama, podbite, superoferta, oferta dnia]
  article: [komentarze, komentarzy, dodaj komentarz, skomentuj, autor, odpowiedz, cytuj, napisał, postów, nowy temat,
    czytaj także, czytaj też, przeczytaj również, czas czytania, źródło, tagi, redakcja, spis treści, fot.,
    udostępnij artykuł]
  chrome: [zaloguj się, zaloguj, logowanie, zarejestruj się, rejestracja, załóż konto, moje konto, twoje konto,
    strona główna, o nas, kontakt, pomoc, regulamin, polityka prywatności, polityka cookies, ustawienia plików cookie,
    mapa strony, mapa serwisu, wszelkie prawa zastrzeżone, dodaj ogłoszenie, koszyk, zwroty i reklamacje, RODO,
    aplikacja mobilna]
  more: [szczegóły, więcej, zobacz, zobacz więcej, zobacz ofertę, zobacz ogłoszenie, zobacz szczegóły, czytaj więcej,
    czytaj dalej, sprawdź, obserwuj, zapisz, dodaj do ulubionych, do ulubionych, do schowka, dodaj do schowka, porównaj,
    dodaj do porównania, udostępnij, zgłoś naruszenie, szybki podgląd]
  range: [do]
  from: [od, już od, powyżej, co najmniej]
  upTo: [do, nawet do, maks., maksymalnie]
  per: [za, na]
  negation: [nie, bez, brak]
  today: [dzisiaj, dziś, przed chwilą]
  yesterday: [wczoraj]
  ago: [temu]
query:
  operators:
    and: [I, ORAZ, A]
    or: [LUB]
    xor: [ALBO]
    not: [NIE]
    "=": [jest, równa się]
    "!=": [nie jest, różne od]
    "<": [mniej niż, poniżej, przed]
    "<=": [najwyżej, do, maksymalnie]
    ">": [więcej niż, powyżej, ponad, po]
    ">=": [co najmniej, od]
    between: [między, pomiędzy]
    in: [wśród, jest jednym z]
    contains: [zawiera]
    has: [posiada]
  linkers: [z, ze, na, dla]
  placeWords: [w, we]
  timeWords: [przed, po]
  attributes:
    site: [Serwis]
    url: [Link]
    country: [Kraj]
    language: [Język]
    firstSeen: [Pierwsze wystąpienie]
    lastSeen: [Ostatnie wystąpienie]
    status: [Status]
    group: [Grupa duplikatów]
  terms: { active: [aktywne], gone: [usunięte] }
  units:
    in: [cala]
  messages:
    noDomain: Nie ma dziedziny „{text}”.
    noAttribute: Nie ma atrybutu „{text}”.
    noValue: „{text}” nie jest wartością atrybutu {attribute}.
    unknownName: "{attribute}: „{text}” nie jest znaną nazwą."
    didYouMean: Czy chodziło o „{name}”?
    chooseFrom: "Do wyboru: {names}."
    noRate: Brak kursu wymiany dla „{text}”.
    tooLong: Zapytanie może mieć najwyżej {limit} znaków.
    tooDeep: Zapytanie może mieć najwyżej {limit} poziomów.
    tooMany: Zapytanie ma za dużo słów i wartości. Pomiń niektóre.
    notClosed: Ten znak {text} nie został zamknięty.
    notOpened: Ten znak {text} nie został otwarty.
    misplaced: „{text}” nie może tu stać. Tekst ze znakami ujmij w cudzysłów, a listę w nawiasy.
    missingCondition: Brakuje tu warunku.
    missingAttribute: Brakuje tu atrybutu.
    missingValue: Brakuje tu wartości.
    missingWord: Brakuje tu „{text}”.
    wrongOperator: „{text}” nie pasuje do atrybutu {attribute}.
    expected: "{attribute} wymaga wartości takiej jak {example}, a nie „{text}”."
    ambiguous: „{text}” można odczytać dwojako. Napisz {first} lub {second}.
    listOrNumber: To jedna liczba czy kilka? W liście wstaw spację po każdym przecinku.
    backwardRange: Ten zakres kończy się przed początkiem.
    assumed: "{attribute}: „{text}” odczytano jako {value}."
    matches: "Ogłoszenia: {count}"
    converted: ≈ oznacza wartości przeliczone. Kursy z dnia {date}.
    otherFormats: inne formaty zawierają też {names}
