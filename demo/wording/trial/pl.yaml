language: pl
locale: pl-PL
ui: { home: Strona główna, next: Dalej, previous: Wstecz, results: "Znaleziono: #", sort: Sortuj, upTo: "Do #", details: Szczegóły,
  related: Zobacz też, featured: Polecane, print: Drukuj, news: Praca i kariera, forum: Dyskusje, calendar: Targi pracy,
  partners: Polecamy, comments: komentarzy, by: Napisał, reply: Odpowiedz, search: Szukaj, send: Wyślij, missing: Nie ma takiej strony,
  more: Pokaż więcej, cookies: Serwis używa ciasteczek., script: Włącz JavaScript., month: miesięcznie, year: rocznie }
sorts: [Rosnąco, Malejąco, Najstarsze]
legal: [O nas, Kontakt, Polityka prywatności, Regulamin, Zaloguj się, Pomoc]
filler: [Nie przekazujemy danych bez Twojej zgody., Odpowiadamy w każdy dzień roboczy., Warto spokojnie przeczytać całą umowę., Od zeszłej wiosny wiele się zmieniło.]
topics:
  jobs:
    section: Ogłoszenia
    tagline: Oferty pracy z całego kraju
    action: Aplikuj
    title: "{variant}"
    variants: [Programista, Księgowa, Magazynier, Kierowca, Specjalista ds. sprzedaży, Elektryk, Pielęgniarka, Kierownik projektu, Analityk danych]
    labels: { price: Wynagrodzenie, company: Pracodawca, employment: Wymiar pracy, workplace: Tryb pracy, location: Miejsce pracy }
    terms: { full-time: Pełny etat, part-time: Część etatu, temporary: Praca tymczasowa, remote: Praca zdalna, hybrid: Praca hybrydowa, on-site: Praca stacjonarna }
    blurbs: [Poszukujemy osoby do rosnącego zespołu., Oferujemy szkolenia i opiekę medyczną., Wymagane doświadczenie na podobnym stanowisku., Zakres obowiązków ustalimy wspólnie.]
    headlines: ["Praca {subject}: raport {year}", "Wynagrodzenie {amount}: jak negocjować", "Oferty pracy {subject}: na co uważać"]
    prose: ["{subject}: średnie zarobki w {year} roku wyniosły {amount}.", Rekruter czyta CV krócej niż minutę., Przybywa pracy na część etatu.]
