name: Lehrveranstaltungen
keywords: [Vorlesungsverzeichnis, Modulhandbuch, Modulbeschreibung, Lehrveranstaltung*, Vorlesung*, Seminar, Übung,
  Leistungspunkte, ECTS, SWS, Wintersemester, Sommersemester, Studiengang, Dozent*, Lernziele, Prüfungsleistung*,
  Pflichtmodul, Wahlpflicht*, Teilnahmevoraussetzung*]
actions: [zum Kurs anmelden, Veranstaltung belegen, jetzt belegen, einschreiben, in den Stundenplan, vormerken]
against: [Aktienkurs*, Wechselkurs*, Hochschulranking, Mensa, Pressemitteilung, Lehrbücher]
attributes:
  title:
    name: Titel
    keywords: [Modultitel, Modulname, Modulbezeichnung, Kurstitel, Veranstaltungstitel]
    markers: [Einführung in, Grundlagen, Vertiefung, Vorlesung, Seminar, Proseminar, Übung, Praktikum, Kolloquium]
  code:
    name: Kursnummer
    keywords: [Kursnummer, Kurs-Nr., Modulnummer, Modulcode, Modulkürzel, Veranstaltungsnummer, LV-Nummer, LV-Nr.]
  credits:
    name: Leistungspunkte
    keywords: [Leistungspunkte, ECTS-Punkte, Kreditpunkte, LP, CP]
    counters: [Leistungspunkte, ECTS-Punkte, Kreditpunkte, LP, CP, KP]
    rivals: [SWS, Semesterwochenstunden, Arbeitsaufwand, Teilnehmer*]
  prerequisites:
    name: Voraussetzungen
    keywords: [Voraussetzungen, Voraussetzung, Teilnahmevoraussetzung*, Vorkenntnisse]
  instructor:
    name: Lehrperson
    keywords: [Dozent, Dozentin, Dozierende, Lehrende, Lehrperson, Vortragende, Kursleitung, Modulverantwortliche*]
    markers: [Prof., Dr., PD, Dipl.-Ing., Mag.]
