name: Deutsch
numbers:
  1: [ein, eine, einem, einen, einer, eins]
  2: [zwei]
  3: [drei]
  4: [vier]
  5: [fünf]
  6: [sechs]
  7: [sieben]
  8: [acht]
  9: [neun]
  10: [zehn]
multipliers:
  1000: [Tausend, Tsd., Tsnd., TEUR]
  1000000: [Millionen, Million, Mio., Mill.]
  1000000000: [Milliarden, Milliarde, Mrd., Mia.]
  1000000000000: [Billionen, Bio.]
currencies:
  EUR: [Euro, Euros, TEUR]
  CHF: [Franken, Schweizer Franken, Fr., SFr.]
  DEM: [DM, D-Mark, Deutsche Mark]
  ATS: [Schilling, öS]
  USD: [US-Dollar, Dollar]
  GBP: [Pfund Sterling, britische Pfund]
units:
  km: [Kilometer, Kilometern]
  mi: [Meilen, Meile]
  m: [Meter, Metern]
  cm: [Zentimeter]
  in: [Zoll]
  m2: [Quadratmeter, Quadratmetern, qm]
  sqft: [Quadratfuß]
  ha: [Hektar]
  MB: [Megabyte, MByte]
  GB: [Gigabyte, GByte]
  TB: [Terabyte, TByte]
  kW: [Kilowatt]
  PS: [PS, Pferdestärken]
  GHz: [Gigahertz]
  MHz: [Megahertz]
  kg: [Kilogramm, Kilo]
  g: [Gramm]
  l: [Liter, Litern, Ltr.]
  cc: [Kubikzentimeter, ccm]
  percent: [Prozent]
  kmh: [Stundenkilometer]
periods:
  hour: [pro Stunde, stündlich, die Stunde, Stundenlohn, Stundensatz, Bruttostundenlohn]
  day: [pro Tag, täglich, tgl., am Tag, Tagessatz, pro Nacht]
  week: [pro Woche, wöchentlich, wöchentl., in der Woche, Wochenmiete]
  month: [pro Monat, monatlich*, mtl., monatl., im Monat, p.M., p. Mt., Monatsgehalt, Monatslohn, Monatsmiete,
    Monatsrate, Monatsbrutto*, Bruttomonats*]
  year: [pro Jahr, jährlich*, jährl., im Jahr, p.a., Jahresgehalt, Jahreslohn, Jahresmiete, Jahresbrutto*,
    Bruttojahres*, Jahreseinkommen]
durations:
  minute: [Minute, Minuten, Min.]
  hour: [Stunde, Stunden, Std.]
  day: [Tag, Tage, Tagen, Tg., Nacht, Nächte]
  week: [Woche, Wochen, Wo.]
  month: [Monat, Monate, Monaten, Mon., Mt., Mte.]
  year: [Jahr, Jahre, Jahren]
cues:
  next: [weiter, nächste Seite, nächste, vorwärts, Seite vor, weitere Ergebnisse, mehr laden, mehr Ergebnisse,
    ältere Beiträge]
  previous: [zurück, vorherige Seite, vorherige, vorige Seite, Seite zurück, neuere Beiträge]
  results: [sortieren, sortieren nach, sortiert nach, Sortierung, Filter, filtern, Filter zurücksetzen, Ergebnisse,
    Suchergebnis*, Treffer, Trefferliste, Angebote gefunden, Artikel gefunden, Suche verfeinern, Suche anpassen,
    Suche speichern, Suchauftrag, Suchagent, Suchabo, pro Seite, Preis aufsteigend, Preis absteigend, neueste zuerst,
    günstigste zuerst, Relevanz, Listenansicht, Kartenansicht, Umkreis]
  related: [ähnliche Anzeigen, ähnliche Angebote, ähnliche Inserate, ähnliche Artikel, ähnliche Produkte,
    ähnliche Fahrzeuge, ähnliche Immobilien, ähnliche Objekte, ähnliche Jobs, ähnliche Stellen*,
    könnte Sie auch interessieren, könnte dich auch interessieren, könnten Sie auch interessieren,
    könnte Ihnen auch gefallen, könnte dir auch gefallen, zuletzt angesehen*, kürzlich angesehen, Kunden kauften auch,
    kauften auch, wird oft zusammen gekauft, weitere Anzeigen, weitere Angebote des, weitere Fahrzeuge,
    weitere Objekte, weitere Jobs, andere Anzeigen des, unsere Empfehlungen, Empfehlungen für, passendes Zubehör,
    dazu passt]
  sponsored: [gesponsert, Werbung, Top-Anzeige, Top-Inserat, Top-Angebot, Top-Job, Premium-Anzeige, Premium-Inserat,
    hervorgehoben, bezahlte Anzeige, beworben]
  article: [Kommentare, Kommentar schreiben, kommentieren, antworten, Autor, Autorin, geschrieben von, verfasst von,
    Lesezeit, Artikel teilen, Redaktion, Beiträge, Thema erstellen, Forum, Zitat von, zitieren, registriert seit,
    zuletzt bearbeitet, Inhaltsverzeichnis, Fazit, Schlagwörter, mehr zum Thema, Pressemitteilung, Testbericht]
  chrome: [anmelden, einloggen, abmelden, registrieren, mein Konto, Impressum, Datenschutz, Datenschutzerklärung, AGB,
    Nutzungsbedingungen, Widerrufsrecht, Widerrufsbelehrung, Cookie-Einstellungen, über uns, Hilfe, Startseite,
    alle Rechte vorbehalten, folgen Sie uns, Anzeige aufgeben, Inserat aufgeben, inserieren, Barrierefreiheit,
    nach oben, zum Inhalt springen, Kundenservice, Presse, Mediadaten]
  more: [Details, Details ansehen, Details anzeigen, mehr Details, mehr erfahren, mehr Infos, mehr Informationen,
    mehr anzeigen, mehr lesen, weiterlesen, ansehen, zum Angebot, zur Anzeige, zum Inserat, zum Exposé, zum Produkt,
    zum Artikel, zum Fahrzeug, zum Job, Schnellansicht, merken, speichern, parken, vergleichen, auf den Merkzettel,
    zur Merkliste, auf die Wunschliste, teilen]
  range: [bis, bis zu]
  from: [ab, schon ab, bereits ab, mindestens, mind.]
  upTo: [bis zu, bis, maximal, max., höchstens, unter]
  per: [pro, je]
  negation: [kein, keine, keinen, keiner, nicht, ohne, nein]
  today: [heute, gerade eben, soeben]
  yesterday: [gestern]
  ago: [vor]
query:
  operators:
    and: [UND]
    or: [ODER]
    xor: [XODER]
    not: [NICHT]
    "=": [ist, gleich]
    "!=": [ist nicht, ungleich]
    "<": [weniger als, unter, vor, kleiner als]
    "<=": [höchstens, bis, bis zu, maximal]
    ">": [mehr als, über, nach, größer als]
    ">=": [mindestens, ab, seit, von]
    between: [zwischen]
    in: [in, ist eines von]
    contains: [enthält]
    has: [hat]
  linkers: [mit, für, zum, zur, der, die, das, den, dem, ein, eine, einem, einer]
  placeWords: [in, bei, aus, nahe]
  timeWords: [vor, nach, seit]
  attributes:
    site: [Website]
    url: [Link]
    country: [Land]
    language: [Sprache]
    firstSeen: [Zuerst gesehen]
    lastSeen: [Zuletzt gesehen]
    status: [Status]
    group: [Duplikatgruppe]
  terms: { active: [aktiv], gone: [entfernt] }
  units:
    in: [Zoll]
  messages:
    noDomain: Den Bereich „{text}“ gibt es nicht.
    noAttribute: Das Merkmal „{text}“ gibt es nicht.
    noValue: „{text}“ ist kein Wert von {attribute}.
    unknownName: "{attribute}: „{text}“ ist kein bekannter Name."
    didYouMean: Meinten Sie „{name}“?
    chooseFrom: "Zur Wahl stehen: {names}."
    noRate: Für „{text}“ gibt es keinen Wechselkurs.
    tooLong: Eine Abfrage darf höchstens {limit} Zeichen haben.
    tooDeep: Eine Abfrage darf höchstens {limit} Ebenen tief sein.
    tooMany: Die Abfrage hat zu viele Wörter und Werte. Lassen Sie einige weg.
    notClosed: Dieses {text} wird nicht geschlossen.
    notOpened: Dieses {text} wurde nicht geöffnet.
    misplaced: „{text}“ kann hier nicht stehen. Setzen Sie Text mit Zeichen in Anführungszeichen und Listen in Klammern.
    missingCondition: Hier fehlt eine Bedingung.
    missingAttribute: Hier fehlt ein Merkmal.
    missingValue: Hier fehlt ein Wert.
    missingWord: Hier fehlt „{text}“.
    wrongOperator: „{text}“ passt nicht zu {attribute}.
    expected: "{attribute} braucht einen Wert wie {example}, nicht „{text}“."
    ambiguous: „{text}“ ist mehrdeutig. Schreiben Sie {first} oder {second}.
    listOrNumber: Ist das eine Zahl oder sind es mehrere? Setzen Sie in Listen ein Leerzeichen nach jedes Komma.
    backwardRange: Diese Spanne endet vor ihrem Anfang.
    assumed: "{attribute}: „{text}“ wird als {value} verstanden."
    matches: "Anzeigen: {count}"
    converted: "≈ kennzeichnet umgerechnete Werte. Stand der Wechselkurse: {date}."
    otherFormats: andere Formate enthalten auch {names}
