# The app's text in German. Model-written.

common:
  add: Hinzufügen
  back: Zurück
  cancel: Abbrechen
  close: Schließen
  copy: Kopieren
  copied: Kopiert
  delete: Löschen
  edit: Bearbeiten
  remove: Entfernen
  save: Speichern
  saved: Gespeichert
  retry: Erneut versuchen
  loading: Wird geladen …
  actions: Aktionen
  name: Name
  domain: Bereich
  attribute: Merkmal
  value: Wert
  site: Website
  search: Suchen
  menu: Menü
  skip: Zum Inhalt springen
  language: Sprache
  currency: Währung
  units: Einheiten
  automatic: Automatisch
  darkMode: Dunkelmodus
  signIn: Anmelden
  token: Zugriffstoken
  tokenHint: Dieser Server verlangt das Token, mit dem er gestartet wurde.

errors:
  title: Das hat nicht geklappt
  offline: Der Server antwortet nicht. Prüfen Sie, ob Polyglean noch läuft.
  notFound: Diese Seite gibt es nicht
  wrongToken: Das ist nicht das Token dieses Servers.

search:
  title: Alle Websites in Ihrer Sprache durchsuchen
  query: Abfrage
  placeholder: "Zum Beispiel: {example}"
  useSuggestion: „{suggestion}“ übernehmen
  reset: Zurücksetzen
  syntax: So schreiben Sie eine Abfrage
  syntaxText: Vergleichen Sie Merkmale mit Werten, verknüpfen Sie Bedingungen mit {and}, {or}, {xor} und {not} und gruppieren Sie sie mit Klammern. Sprache, Währung und Einheit sind frei wählbar.
  builder: Suchassistent
  condition: Bedingung {number}
  comparison: Vergleich
  connective: Verknüpfung
  anyText: Beliebiger Text
  hasValue: ist angegeben
  addCondition: Bedingung hinzufügen
  group: In Klammern setzen
  regroup: Klammern verschieben
  about: Infos zu {attribute}
  calledOnPages: "Auf Websites heißt es: {words}"
  help:
    text: Text im Wortlaut der Seite.
    term: Wird in jeder Sprache gefunden.
    number: Eine Zahl.
    money: Ein Betrag. Andere Währungen und Zeiträume werden umgerechnet.
    quantity: Eine Maßangabe. Andere Einheiten werden umgerechnet.
    date: Ein Jahr, Monat oder Tag, etwa 2025-03-31.
    phone: Eine Telefonnummer.
    place: Ein Ort oder eine Region, in beliebiger Sprache.
    image: Ein Bild.
  prefers: "Vorliebe ({stereotype}): {preference}"
  low: niedrig
  high: hoch
  shun: nicht {value}
  near: um {value}
  filters: Filter
  moreFilters: Weitere Filter
  min: Min.
  max: Max.
  period: Zeitraum
  anyPeriod: Jeder Zeitraum
  per: { hour: pro Stunde, day: pro Tag, week: pro Woche, month: pro Monat, year: pro Jahr }
  showMore: Mehr anzeigen
  showLess: Weniger anzeigen
  includeGone: Auch entfernte Anzeigen
  count: "{count, plural, one {# Anzeige} other {# Anzeigen}}"
  removeCondition: "{condition} entfernen"
  sort: Sortieren
  sortDefault: Standardsortierung
  sortBest: Am besten für mich
  sortNewest: Neueste zuerst
  ascending: "{attribute}: aufsteigend"
  descending: "{attribute}: absteigend"
  needsProfile: Wählen Sie ein Profil mit Vorlieben, um zu sehen, was am besten zu Ihnen passt.
  why: Warum es zu Ihnen passt
  view: Ansicht
  cards: Kacheln
  table: Tabelle
  charts: Diagramme
  export: Exportieren
  includeDuplicates: Duplikate einschließen
  select: "{title} auswählen"
  selected: "{count, number} ausgewählt"
  showSelected: Auswahl anzeigen
  differences: Nur Unterschiede
  pages: Seiten
  previous: Vorherige Seite
  next: Nächste Seite
  noMatches: Keine Treffer
  noMatchesText: Entfernen Sie eine Bedingung oder erweitern Sie eine Spanne.
  noListings: Noch keine Anzeigen
  noListingsText: Fügen Sie eine Website hinzu, und Polyglean sammelt ihre Anzeigen.
  addSite: Website hinzufügen
  converted: ≈ kennzeichnet Werte, die aus der Währung oder Einheit der Anzeige umgerechnet wurden.
  rates: "Stand der Wechselkurse: {date}."

listing:
  untitled: Anzeige ohne Titel
  gone: Entfernt
  goneSince: Diese Anzeige ist seit dem {date} nicht mehr auf ihrer Website.
  offers: "{count, plural, one {# Angebot} other {# Angebote}}"
  thisOffer: Dieses Angebot
  notSame: Nicht dasselbe
  separated: Die beiden werden jetzt getrennt angezeigt.
  source: Auf {site} ansehen
  details: Details
  original: Auf der Seite
  showOnPage: Auf der gespeicherten Seite zeigen
  storedPage: Gespeicherte Seite
  storedPageText: Stand vom {date}. Jeder Wert ist an seiner Fundstelle markiert.
  firstSeen: Zuerst gesehen
  lastSeen: Zuletzt gesehen
  history: Verlauf
  back: Wieder inseriert
  priceHistory: Preisverlauf

market:
  title: Markt
  by: Gruppieren nach
  listings: Anzeigen
  median: Median
  lowerQuartile: Unteres Quartil
  upperQuartile: Oberes Quartil
  rest: Andere oder ohne Angabe
  middleHalf: Mittlere Hälfte
  distribution: "{attribute}: Verteilung"
  against: "{y} nach {x}"
  horizontal: Waagerechte Achse
  recurring: Monatlich
  once: Einmalig
  noFigures: Zu diesen Anzeigen liegen keine Zahlen vor.
  outliers: "Außerhalb des Diagramms: {count, number}"
  standing: Preisbewertung
  low: Unter Marktniveau
  typical: Üblicher Preis
  high: Über Marktniveau
  cheaperThan: Niedriger als bei {share} der vergleichbaren Anzeigen ({count, number} verglichen).
  dearerThan: Höher als bei {share} der vergleichbaren Anzeigen ({count, number} verglichen).
  comparedBy: Verglichen nach

sources:
  title: Quellen
  lead: Die Websites, von denen Ihre Anzeigen stammen.
  files: Gespeicherte Dateien
  addresses: Adressen
  addressesHint: Eine pro Zeile. Eine Startseite steht für die ganze Website, eine Suche für ihre Ergebnisse.
  options: Weitere Optionen
  delay: Sekunden zwischen Abrufen
  maxPages: Maximale Seitenzahl
  details: Detailseite jeder Anzeige öffnen
  start: Starten
  stop: Anhalten
  resume: Fortsetzen
  refresh: Aktualisieren
  state:
    waiting: Wartet
    running: Wird erfasst
    imported: Importiert
    complete: Abgeschlossen
    partial: Teilweise fehlgeschlagen
    unfinished: Angehalten
    blocked: Blockiert
    unreachable: Nicht erreichbar
  progress: "Seiten: {pages, number} · Neue Anzeigen: {added, number}"
  recordsFell: Die Zahl gefundener Anzeigen sank am {date} von {usual, number} auf {now, number}.
  fieldFell: Der Anteil der Anzeigen mit „{attribute}“ sank am {date} von {usual, number, percent} auf {now, number, percent}.
  fallText: Die Website hat sich womöglich geändert. Nichts wird als entfernt markiert, bis sich die Zahlen erholen oder Sie dies akzeptieren.
  accept: Akzeptieren
  prune: Entfernte Anzeigen löschen
  deleteTitle: "{site} löschen?"
  deleteText: "{count, plural, one {# Anzeige wird} other {# Anzeigen werden}} samt Verlauf endgültig gelöscht."
  discover: Websites entdecken
  directory: Eine Verzeichnisseite
  like: Websites wie diese Seite
  useSearch: Suchmaschine befragen
  noSearch: Setzen Sie dafür beim Start des Servers {one} oder {other}.
  discovered: Entdeckte Websites
  checked: "{checked, number} von {candidates, number} geprüft, {fit, number} passend"
  crawlAll: Alle erfassen

saved:
  title: Gespeicherte Suchen
  lead: Erfahren Sie von neuen Treffern und Preissenkungen.
  save: Suche speichern
  none: Noch keine gespeicherten Suchen
  noneText: Suchen Sie etwas und wählen Sie dann „{button}“.
  whenNews: Neues kommt, wenn eine Quelle aktualisiert wird. Damit das von selbst geschieht, den Server mit {option} starten.
  nothingYet: Noch nichts Neues
  match: Neu
  cut: Preis gesenkt
  more: Mehr anzeigen
  feed: Atom-Feed
  webhook: Webhook
  webhookHint: Optional. Jede Benachrichtigung geht auch an diese Adresse.
  secret: Signaturschlüssel
  secretOnce: Kopieren Sie ihn jetzt. Er wird nicht wieder angezeigt.
  newSecret: Neuen Signaturschlüssel erzeugen
  undelivered: "{count, number} nicht zugestellt"
  deleteText: Die Suche wird samt Feed und Benachrichtigungen gelöscht.

profiles:
  title: Profile
  lead: Ein Profil merkt sich Ihre Sprache, Währung und Vorlieben und sortiert Ergebnisse passend für Sie.
  profile: Profil
  guest: Gast
  guestHint: Als Gast wird nichts über Sie gelernt. Erstellen oder wählen Sie ein Profil, um passende Ergebnisse zu erhalten.
  new: Neues Profil
  taken: Ein Profil mit diesem Namen gibt es bereits.
  deleteWarning: Das Profil wird mit allem Gelernten gelöscht.
  units: Einheiten
  systems:
    usual: Wie in der Sprache üblich
    metric: Metrisch
    imperial: Meilen, Fuß und Pfund
  learns: Aus meinen Suchen und geöffneten Anzeigen lernen
  stereotypes: Nutzertypen
  stereotypesHint: Beginnen Sie mit dem, was Menschen wie Sie bevorzugen. Ein Nutzertyp lernt auch aus den Profilen, die ihn wählen.
  newStereotype: Neuer Nutzertyp
  restore: Original wiederherstellen
  preferences: Meine Vorlieben
  preferencesHint: Sie zählen mehr als der Nutzertyp und das Gelernte.
  addPreference: Vorliebe hinzufügen
  wish: Wunsch
  wishes:
    like: am liebsten
    avoid: lieber nicht
    low: möglichst niedrig
    high: möglichst hoch
    near: nahe bei
  importance: Wichtigkeit
  learned: Gelerntes
  nothingLearned: Hier wurde noch nichts gelernt.
  erase: Gelerntes zu {attribute} löschen
  eraseAll: Alles Gelernte löschen

editor:
  title: Bereiche
  lead: Ein Bereich legt fest, was ein Datensatz enthält und wie Seiten es in jeder Sprache nennen.
  new: Neuer Bereich
  create: Erstellen
  samples: Beispielseiten
  samplesHint: Optional. Aus den Datensätzen gespeicherter Webseiten werden Merkmale vorgeschlagen.
  builtIn: Mitgeliefert
  own: Eigener
  broken: Fehlerhaft
  attributeCount: "{count, plural, one {# Merkmal} other {# Merkmale}}"
  copyHint: Dieser Bereich ist mitgeliefert. Beim Speichern entsteht eine eigene Kopie, die ihn ersetzt.
  readOnly: Der Ordner dieses Bereichs wurde dem Server nicht übergeben, daher lassen sich Änderungen nicht speichern.
  unsaved: Ungespeicherte Änderungen
  undo: Rückgängig
  discard: Änderungen verwerfen
  conflict: "Inzwischen auf dem Datenträger geändert: {files}"
  keepMine: Meine Version behalten
  attributes: Merkmale
  words: Wörter
  diagram: Diagramm
  files: Dateien
  addAttribute: Neues Merkmal
  apply: Übernehmen
  type: Typ
  types:
    text: Text
    term: Begriff
    number: Zahl
    money: Betrag
    quantity: Maßangabe
    date: Datum
    phone: Telefon
    place: Ort
    image: Bild
  like: Basiert auf
  likeHint: Übernimmt die Einstellungen eines mitgelieferten Merkmals und seine Wörter in allen Sprachen.
  terms: Begriffe
  newTerm: Neuer Begriff
  termsHint: Einer pro Zeile. Rücken Sie einen Begriff ein, um ihn einem Oberbegriff unterzuordnen.
  names: Die Begriffe sind Eigennamen
  many: Ein Datensatz kann mehrere haben
  shared: Eine Seite kann es einmal für alle Datensätze nennen
  range: Plausible Werte
  cardinality: Wie oft ein Datensatz es nennt
  frequency: Häufigkeit
  min: Minimum
  average: Durchschnitt
  max: Maximum
  lists:
    topics: Schlüsselwörter
    actions: Schaltflächen
    against: Gegenwörter
    keywords: Beschriftungen
    rivals: Beschriftungen ähnlicher Werte
    counters: Wörter nach einer Zahl
    markers: Wörter in einem Wert
  wordsHint: Trennen Sie Wörter mit Kommas. Ein * am Ende erlaubt jede Endung. Graue Wörter sind geerbt.
  everyLanguage: Alle Sprachen
  addLanguage: Sprache hinzufügen
  machineMade: Maschinell
  missing: Fehlt
  onlyOpen: Nur fehlende und maschinelle
  translate: Übersetzen
  translateHint: Ergänzt andere Sprachen maschinell. Von Menschen Geschriebenes bleibt erhalten.
  translated: "Übersetzt: {made, number}. Nicht übersetzt: {left, number}."
  has: hat
  legend: Die Zahlen geben an, wie oft ein Datensatz ein Merkmal nennt (Minimum:Durchschnitt:Maximum). Eine Doppellinie steht für mehrere Werte.
  download: Herunterladen
  preview: Vorschau
  previewHint: Wählen Sie eine Seite, um beim Bearbeiten zu sehen, was dieser Bereich ausliest.
  upload: Hochladen
  paste: HTML einfügen
  stored: Gespeicherte Seite
  recordCount: "{count, plural, one {# Datensatz} other {# Datensätze}}"
  recognized: Erkannt
  unrecognized: Diese Seite wird dem Bereich nicht zugeordnet. Fügen Sie Schlüsselwörter in ihrer Sprache hinzu.
  suggestions: Unbekannte Wörter auf dieser Seite

label:
  title: Annotation
  lead: Prüfen Sie, was aus einer Seite ausgelesen wurde. Korrekturen wirken für diese Website sofort und trainieren den Bereich.
  empty: Noch keine Seiten zum Annotieren
  emptyHint: Lassen Sie Polyglean aus den gespeicherten Seiten wählen oder laden Sie eine eigene hoch.
  choose: Gespeicherte Seiten wählen
  added: "{count, plural, =0 {Keine weiteren Seiten gespeichert} one {# Seite hinzugefügt} other {# Seiten hinzugefügt}}"
  correct: Diese Seite korrigieren
  upload: Seite hochladen
  address: Adresse
  addressHint: Woher die Seite stammt. Daraus ergeben sich Website und Land.
  page: Seite
  doubt: Unsicherheit
  labelled: Annotiert
  progress: "{done, number} von {count, number} annotiert"
  styles: Stile der Seite
  verdict: Enthält die Seite Anzeigen?
  fit: Enthält Anzeigen
  unfit: Keine Anzeigen
  kind: Seitentyp
  kinds:
    list: Liste
    detail: Einzelne Anzeige
  attributes: Merkmale
  record: Datensatz {number, number} von {count, number}
  previous: Vorheriger Datensatz
  next: Nächster Datensatz
  addRecord: Datensatz hinzufügen
  removeRecord: Diesen Datensatz entfernen
  corrected: Korrigiert
  selectFirst: Markieren Sie einen Wert auf der Seite und klicken Sie dann auf sein Merkmal.
  take: Markierten Text für {attribute} verwenden
  type: "{attribute} eingeben"
  typeHint: Schreiben Sie den Wert wie auf der Seite, mit Einheit oder Währung.
  clear: "{attribute} leeren"
  absent: keine Angabe
  noValue: Dieser Text enthält keinen Wert für {attribute}.
  apply: Übrige Datensätze ebenso korrigieren
  applied: Die übrigen Datensätze wurden neu ausgelesen.
  teach: Meine Korrekturen auf die anderen Seiten dieser Website anwenden
  save: Speichern und weiter
  savedAndUpdated: "{count, plural, one {Gespeichert. # vorhandene Anzeige wurde aktualisiert.} other {Gespeichert. # vorhandene Anzeigen wurden aktualisiert.}}"
  guidelines: Richtlinien
  rules:
    fit: Eine Seite enthält Anzeigen, wenn ihr Hauptinhalt aus einem oder mehreren Angeboten besteht. Artikel, Foren und Startseiten enthalten keine.
    records: In einer Liste ist jedes Angebot ein Datensatz. Lassen Sie auf einer Detailseite die ähnlichen Angebote weg.
    stated: Annotieren Sie nur, was auf der Seite steht, auch in einer Überschrift über der Liste. Raten Sie nie.
    selection: Markieren Sie den Wert mit Einheit oder Währung, aber ohne Beschriftung.
    price: Der Preis ist das, was jetzt verlangt wird – kein alter Preis, keine Rate und kein Quadratmeterpreis.
    complete: Prüfen Sie vor dem Speichern jeden Datensatz. Schalten Sie Merkmale aus, die Sie nicht prüfen.
    teach: Korrigieren Sie zwei unterschiedliche Datensätze und überlassen Sie Polyglean die übrigen.
