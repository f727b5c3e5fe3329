name: Kursy
keywords: [sylabus, przedmiotu, semestr*, wykład, ćwiczenia, zaliczenie, egzamin, efekty uczenia się,
  efekty kształcenia, program kursu, kierunek studiów]
actions: [zapisz się na kurs, zapisz się na zajęcia]
against: [kursy walut, kurs euro, kurs akcji]
attributes:
  code:
    name: Kod przedmiotu
    keywords: [kod przedmiotu, kod kursu]
  credits:
    name: Punkty ECTS
    keywords: [punkty ECTS, liczba punktów ECTS]
    counters: [pkt ECTS, punktów ECTS, punkty ECTS]
  prerequisites:
    name: Wymagania wstępne
    keywords: [wymagania wstępne, przedmioty wprowadzające, założenia]
  instructor:
    name: Prowadzący
    keywords: [prowadzący, prowadząca, wykładowca, koordynator, koordynatorzy]
