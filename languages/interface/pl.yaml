# The app's text in Polish. Model-written.

common:
  add: Dodaj
  back: Wstecz
  cancel: Anuluj
  close: Zamknij
  copy: Kopiuj
  copied: Skopiowano
  delete: Usuń
  edit: Edytuj
  remove: Usuń
  save: Zapisz
  saved: Zapisano
  retry: Spróbuj ponownie
  loading: Wczytywanie…
  actions: Działania
  name: Nazwa
  domain: Dziedzina
  attribute: Atrybut
  value: Wartość
  site: Serwis
  search: Szukaj
  menu: Menu
  skip: Przejdź do treści
  language: Język
  currency: Waluta
  units: Jednostki
  automatic: Automatycznie
  darkMode: Tryb ciemny
  signIn: Zaloguj się
  token: Token dostępu
  tokenHint: Ten serwer wymaga tokenu, z którym został uruchomiony.

errors:
  title: Coś poszło nie tak
  offline: Serwer nie odpowiada. Sprawdź, czy Polyglean nadal działa.
  notFound: Nie ma takiej strony
  wrongToken: To nie jest token tego serwera.

search:
  title: Przeszukuj wszystkie serwisy w swoim języku
  query: Zapytanie
  placeholder: "Na przykład: {example}"
  useSuggestion: Użyj „{suggestion}”
  reset: Wyczyść
  syntax: Jak napisać zapytanie
  syntaxText: Porównuj atrybuty z wartościami, łącz warunki słowami {and}, {or}, {xor} oraz {not} i grupuj je w nawiasach. Język, waluta i jednostka mogą być dowolne.
  builder: Kreator zapytań
  condition: Warunek {number}
  comparison: Porównanie
  connective: Spójnik
  anyText: Dowolny tekst
  hasValue: ma wartość
  addCondition: Dodaj warunek
  group: Ujmij w nawias
  regroup: Przesuń nawias
  about: "Informacje: {attribute}"
  calledOnPages: "Nazwy na stronach: {words}"
  help:
    text: Tekst w brzmieniu ze strony.
    term: Rozpoznawane w każdym języku.
    number: Liczba.
    money: Kwota. Inne waluty i okresy są przeliczane.
    quantity: Wielkość. Inne jednostki są przeliczane.
    date: Rok, miesiąc lub dzień, np. 2025-03-31.
    phone: Numer telefonu.
    place: Nazwa miejscowości lub regionu w dowolnym języku.
    image: Zdjęcie.
  prefers: "{stereotype} woli: {preference}"
  low: mało
  high: dużo
  shun: nie {value}
  near: około {value}
  filters: Filtry
  moreFilters: Więcej filtrów
  min: Od
  max: Do
  period: Okres
  anyPeriod: Dowolny okres
  per: { hour: za godzinę, day: dziennie, week: tygodniowo, month: miesięcznie, year: rocznie }
  showMore: Pokaż więcej
  showLess: Pokaż mniej
  includeGone: Uwzględnij usunięte ogłoszenia
  count: "{count, plural, one {# ogłoszenie} few {# ogłoszenia} many {# ogłoszeń} other {# ogłoszenia}}"
  removeCondition: Usuń warunek {condition}
  sort: Sortuj
  sortDefault: Kolejność domyślna
  sortBest: Najlepsze dla mnie
  sortNewest: Od najnowszych
  ascending: "{attribute}: rosnąco"
  descending: "{attribute}: malejąco"
  needsProfile: Wybierz profil z preferencjami, aby zobaczyć, co najlepiej do Ciebie pasuje.
  why: Dlaczego do Ciebie pasuje
  view: Widok
  cards: Kafelki
  table: Tabela
  charts: Wykresy
  export: Eksportuj
  includeDuplicates: Uwzględnij duplikaty
  select: "Zaznacz: {title}"
  selected: "Zaznaczono: {count, number}"
  showSelected: Pokaż zaznaczone
  differences: Tylko różnice
  pages: Strony
  previous: Poprzednia strona
  next: Następna strona
  noMatches: Brak wyników
  noMatchesText: Usuń warunek lub poszerz zakres.
  noListings: Nie ma jeszcze ogłoszeń
  noListingsText: Dodaj serwis, a Polyglean zbierze z niego ogłoszenia.
  addSite: Dodaj serwis
  converted: ≈ oznacza wartość przeliczoną z waluty lub jednostki podanej w ogłoszeniu.
  rates: Kursy z dnia {date}.

listing:
  untitled: Ogłoszenie bez tytułu
  gone: Usunięte
  goneSince: Tego ogłoszenia nie ma w serwisie od {date}.
  offers: "{count, plural, one {# oferta} few {# oferty} many {# ofert} other {# oferty}}"
  thisOffer: Ta oferta
  notSame: To nie to samo
  separated: Te dwie oferty są teraz wyświetlane osobno.
  source: Zobacz na {site}
  details: Szczegóły
  original: Na stronie
  showOnPage: Pokaż na zapisanej stronie
  storedPage: Zapisana strona
  storedPageText: Stan z dnia {date}. Każdą wartość zaznaczono tam, gdzie ją znaleziono.
  firstSeen: Pierwsze wystąpienie
  lastSeen: Ostatnie wystąpienie
  history: Historia
  back: Wystawione ponownie
  priceHistory: Historia cen

market:
  title: Rynek
  by: Grupuj według
  listings: Ogłoszenia
  median: Mediana
  lowerQuartile: Dolny kwartyl
  upperQuartile: Górny kwartyl
  rest: Inne lub nie podano
  middleHalf: Środkowa połowa
  distribution: "{attribute}: rozkład"
  against: "{y} a {x}"
  horizontal: Oś pozioma
  recurring: Miesięcznie
  once: Jednorazowo
  noFigures: Brak danych liczbowych dla tych ogłoszeń.
  outliers: "Poza wykresem: {count, number}"
  standing: Cena na tle rynku
  low: Poniżej ceny rynkowej
  typical: Typowa cena
  high: Powyżej ceny rynkowej
  cheaperThan: "Niższa niż w {share} podobnych ogłoszeń (porównano: {count, number})."
  dearerThan: "Wyższa niż w {share} podobnych ogłoszeń (porównano: {count, number})."
  comparedBy: Kryteria porównania

sources:
  title: Źródła
  lead: Serwisy, z których pochodzą Twoje ogłoszenia.
  files: Zapisane pliki
  addresses: Adresy
  addressesHint: Po jednym w wierszu. Strona główna oznacza cały serwis, a wyszukiwanie – jego wyniki.
  options: Więcej opcji
  delay: Sekundy między żądaniami
  maxPages: Limit pobieranych stron
  details: Otwieraj stronę każdego ogłoszenia
  start: Rozpocznij
  stop: Zatrzymaj
  resume: Wznów
  refresh: Odśwież
  state:
    waiting: Oczekuje
    running: Skanowanie
    imported: Zaimportowano
    complete: Ukończono
    partial: Błędy na części stron
    unfinished: Zatrzymano
    blocked: Zablokowano
    unreachable: Niedostępny
  progress: "Strony: {pages, number} · Nowe ogłoszenia: {added, number}"
  recordsFell: W dniu {date} liczba znalezionych ogłoszeń spadła z {usual, number} do {now, number}.
  fieldFell: W dniu {date} udział ogłoszeń z atrybutem „{attribute}” spadł z {usual, number, percent} do {now, number, percent}.
  fallText: Serwis mógł się zmienić. Nic nie zostanie oznaczone jako usunięte, dopóki wyniki nie wrócą do normy lub tego nie zaakceptujesz.
  accept: Zaakceptuj
  prune: Wyczyść usunięte ogłoszenia
  deleteTitle: Usunąć {site}?
  deleteText: "Trwale usuniesz {count, plural, one {# ogłoszenie} few {# ogłoszenia} many {# ogłoszeń} other {# ogłoszenia}} wraz z historią."
  discover: Znajdź serwisy
  directory: Strona z katalogiem serwisów
  like: Serwisy podobne do tej strony
  useSearch: Użyj wyszukiwarki
  noSearch: W tym celu uruchom serwer z ustawioną zmienną {one} lub {other}.
  discovered: Znalezione serwisy
  checked: "Sprawdzono: {checked, number} z {candidates, number} · Pasujące: {fit, number}"
  crawlAll: Skanuj wszystkie

saved:
  title: Obserwowane
  lead: Dowiaduj się o nowych ogłoszeniach i obniżkach cen.
  save: Obserwuj wyszukiwanie
  none: Nie obserwujesz jeszcze wyszukiwań
  noneText: Wyszukaj coś, a potem wybierz „{button}”.
  whenNews: Nowości pojawiają się po odświeżeniu źródła. Aby działo się to samo, uruchom serwer z opcją {option}.
  nothingYet: Na razie nic nowego
  match: Nowe
  cut: Obniżka
  more: Pokaż więcej
  feed: Kanał Atom
  webhook: Webhook
  webhookHint: Opcjonalnie. Każde powiadomienie trafi też pod ten adres.
  secret: Klucz podpisu
  secretOnce: Skopiuj go teraz. Nie zostanie pokazany ponownie.
  newSecret: Utwórz nowy klucz podpisu
  undelivered: "Niedostarczone: {count, number}"
  deleteText: Usuniesz wyszukiwanie wraz z jego kanałem i powiadomieniami.

profiles:
  title: Profile
  lead: Profil zapamiętuje Twój język, walutę i upodobania oraz pozwala dopasować do Ciebie kolejność wyników.
  profile: Profil
  guest: Gość
  guestHint: W trybie gościa Polyglean niczego się o Tobie nie uczy. Utwórz lub wybierz profil, aby widzieć dopasowane wyniki.
  new: Nowy profil
  taken: Profil o tej nazwie już istnieje.
  deleteWarning: Profil zostanie usunięty wraz ze wszystkim, czego się nauczył.
  units: Jednostki
  systems:
    usual: Typowe dla języka
    metric: Metryczne
    imperial: Mile, stopy i funty
  learns: Ucz się z moich wyszukiwań i otwieranych ogłoszeń
  stereotypes: Typy użytkowników
  stereotypesHint: Zacznij od tego, co wolą osoby podobne do Ciebie. Typ użytkownika uczy się też od profili, które go wybrały.
  newStereotype: Nowy typ użytkownika
  restore: Przywróć oryginał
  preferences: Moje preferencje
  preferencesHint: Liczą się bardziej niż typ użytkownika i wyuczone preferencje.
  addPreference: Dodaj preferencję
  wish: Życzenie
  wishes:
    like: najchętniej
    avoid: raczej nie
    low: im mniej, tym lepiej
    high: im więcej, tym lepiej
    near: około
  importance: Waga
  learned: Wyuczone preferencje
  nothingLearned: Nie ma tu jeszcze wyuczonych preferencji.
  erase: "Wymaż wyuczone preferencje: {attribute}"
  eraseAll: Wymaż wszystkie wyuczone

editor:
  title: Dziedziny
  lead: Dziedzina określa, co zawiera rekord i jak strony nazywają to w każdym języku.
  new: Nowa dziedzina
  create: Utwórz
  samples: Przykładowe strony
  samplesHint: Opcjonalnie. Atrybuty są proponowane na podstawie rekordów z zapisanych stron internetowych.
  builtIn: Wbudowana
  own: Własna
  broken: Zawiera błędy
  attributeCount: "{count, plural, one {# atrybut} few {# atrybuty} many {# atrybutów} other {# atrybutu}}"
  copyHint: Ta dziedzina jest wbudowana. Zapisanie utworzy Twoją kopię, która ją zastąpi.
  readOnly: Serwerowi nie wskazano folderu tej dziedziny, więc nie można zapisać zmian.
  unsaved: Niezapisane zmiany
  undo: Cofnij
  discard: Odrzuć zmiany
  conflict: "W międzyczasie zmieniono na dysku: {files}"
  keepMine: Zachowaj moją wersję
  attributes: Atrybuty
  words: Słowa
  diagram: Diagram
  files: Pliki
  addAttribute: Nowy atrybut
  apply: Zastosuj
  type: Typ
  types:
    text: Tekst
    term: Termin
    number: Liczba
    money: Kwota
    quantity: Wielkość
    date: Data
    phone: Telefon
    place: Miejsce
    image: Zdjęcie
  like: Na podstawie
  likeHint: Przejmuje ustawienia wbudowanego atrybutu i jego słowa we wszystkich językach.
  terms: Terminy
  newTerm: Nowy termin
  termsHint: Po jednym w wierszu. Dodaj wcięcie, aby umieścić termin pod ogólniejszym.
  names: Terminy są nazwami własnymi
  many: Rekord może mieć kilka wartości
  shared: Strona może podać go raz dla wszystkich rekordów
  range: Wiarygodne wartości
  cardinality: Ile razy występuje w rekordzie
  frequency: Częstość
  min: Minimum
  average: Średnia
  max: Maksimum
  lists:
    topics: Słowa kluczowe
    actions: Przyciski
    against: Słowa przeciw
    keywords: Etykiety
    rivals: Etykiety podobnych wartości
    counters: Słowa po liczbie
    markers: Słowa wewnątrz wartości
  wordsHint: Oddzielaj słowa przecinkami. Znak * na końcu dopuszcza dowolną końcówkę. Szare słowa są dziedziczone.
  everyLanguage: Wszystkie języki
  addLanguage: Dodaj język
  machineMade: Maszynowe
  missing: Brak
  onlyOpen: Tylko brakujące i maszynowe
  translate: Przetłumacz
  translateHint: Uzupełnia maszynowo inne języki. To, co napisał człowiek, zostaje.
  translated: "Przetłumaczono: {made, number}. Bez tłumaczenia: {left, number}."
  has: ma
  legend: Liczby pokazują, ile razy atrybut występuje w rekordzie (minimum:średnia:maksimum). Podwójna linia oznacza kilka wartości.
  download: Pobierz
  preview: Podgląd
  previewHint: Wybierz stronę, aby podczas edycji widzieć, co ta dziedzina z niej odczytuje.
  upload: Prześlij
  paste: Wklej HTML
  stored: Zapisana strona
  recordCount: "{count, plural, one {# rekord} few {# rekordy} many {# rekordów} other {# rekordu}}"
  recognized: Rozpoznano
  unrecognized: Nie rozpoznano tej strony jako należącej do dziedziny. Dodaj słowa kluczowe w jej języku.
  suggestions: Nieznane słowa na tej stronie

label:
  title: Oznaczanie
  lead: Sprawdź, co odczytano ze strony. Poprawki od razu działają w tym serwisie i uczą dziedzinę.
  empty: Nie ma jeszcze stron do oznaczenia
  emptyHint: Pozwól, by Polyglean wybrał spośród zapisanych stron, lub prześlij własną.
  choose: Wybierz zapisane strony
  added: "{count, plural, =0 {Nie ma więcej zapisanych stron} one {Dodano # stronę} few {Dodano # strony} many {Dodano # stron} other {Dodano # strony}}"
  correct: Popraw tę stronę
  upload: Prześlij stronę
  address: Adres
  addressHint: Skąd zapisano stronę. Wskazuje serwis i kraj.
  page: Strona
  doubt: Niepewność
  labelled: Oznaczona
  progress: Oznaczono {done, number} z {count, number}
  styles: Style strony
  verdict: Czy strona zawiera ogłoszenia?
  fit: Zawiera ogłoszenia
  unfit: Brak ogłoszeń
  kind: Rodzaj strony
  kinds:
    list: Lista
    detail: Jedno ogłoszenie
  attributes: Atrybuty
  record: Rekord {number, number} z {count, number}
  previous: Poprzedni rekord
  next: Następny rekord
  addRecord: Dodaj rekord
  removeRecord: Usuń ten rekord
  corrected: Poprawiono
  selectFirst: Zaznacz wartość na stronie, a potem kliknij jej atrybut.
  take: Użyj zaznaczonego tekstu w polu „{attribute}”
  type: "Wpisz: {attribute}"
  typeHint: Wpisz tak jak na stronie, z jednostką lub walutą.
  clear: "Wyczyść: {attribute}"
  absent: nie podano
  noValue: Ten tekst nie zawiera wartości atrybutu „{attribute}”.
  apply: Popraw tak samo pozostałe rekordy
  applied: Pozostałe rekordy odczytano ponownie.
  teach: Użyj moich poprawek na innych stronach tego serwisu
  save: Zapisz i przejdź dalej
  savedAndUpdated: "Zapisano. Zaktualizowano {count, plural, one {# ogłoszenie} few {# ogłoszenia} many {# ogłoszeń} other {# ogłoszenia}} w bazie."
  guidelines: Wytyczne
  rules:
    fit: Strona zawiera ogłoszenia, jeśli jej główną treścią jest co najmniej jedna oferta. Artykuły, fora i strony główne ich nie zawierają.
    records: Na liście każda oferta to jeden rekord. Na stronie oferty pomiń oferty podobne.
    stated: Oznaczaj tylko to, co podano na stronie, także w nagłówku nad listą. Nigdy nie zgaduj.
    selection: Zaznacz wartość z jednostką lub walutą, ale bez etykiety.
    price: Cena to kwota żądana teraz, a nie stara cena, rata czy cena za metr kwadratowy.
    complete: Przed zapisaniem sprawdź każdy rekord. Wyłącz atrybuty, których nie sprawdzasz.
    teach: Popraw dwa różniące się rekordy, a Polyglean poprawi tak samo pozostałe.
