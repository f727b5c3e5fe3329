language: de
locale: de-DE
ui: { home: Startseite, next: Weiter, previous: Zurück, results: "# Treffer", sort: Sortieren nach, upTo: "bis #", details: Details,
  related: Ähnliche Angebote, featured: Top-Angebot, print: Seite drucken, news: Ratgeber, forum: Forum, calendar: Termine,
  partners: Unsere Partner, comments: Kommentare, by: Geschrieben von, reply: Antworten, search: Suchen, send: Absenden,
  missing: Seite nicht gefunden, more: Mehr laden, cookies: Diese Seite verwendet Cookies., script: Bitte aktivieren Sie JavaScript.,
  month: pro Monat, year: pro Jahr }
sorts: [Preis aufsteigend, Preis absteigend, Älteste zuerst]
legal: [Über uns, Kontakt, Datenschutz, Impressum, Anmelden, Hilfe]
filler: [Wir geben Ihre Daten nicht ohne Ihre Zustimmung weiter., Unser Team beantwortet Ihre Fragen an jedem Werktag.,
  "Es lohnt sich, auch das Kleingedruckte zu lesen.", Seit dem letzten Frühjahr hat sich einiges geändert.]
topics:
  cars:
    section: Gebrauchtwagen
    tagline: Alles über Gebrauchtwagen und Autos
    action: Probefahrt vereinbaren
    title: "{make} {model} {variant}"
    labels: { price: Preis, finance: Finanzierung ab, make: Marke, model: Modell, year: Erstzulassung, mileage: Kilometerstand,
      fuel: Kraftstoff, transmission: Getriebe, colour: Farbe, vin: Fahrgestellnummer, location: Standort }
    brief: { year: "EZ #" }
    terms: { petrol: Benzin, diesel: Diesel, hybrid: Hybrid, manual: Schaltgetriebe, automatic: Automatik, black: Schwarz,
      white: Weiß, blue: Blau, red: Rot }
    blurbs: [Scheckheftgepflegt und unfallfrei., Aus erster Hand., TÜV neu., Nichtraucherfahrzeug., Inzahlungnahme möglich.]
    headlines: ["{subject} ({year}) im Fahrbericht", "Lohnt sich ein {subject} für {amount}?", "Gebrauchtwagen-Check: {subject}"]
    prose: ["Der {subject} wurde {year} gründlich überarbeitet.", "Gepflegte Exemplare kosten etwa {amount}, mit 150.000 km deutlich weniger.",
      "Der Diesel ist sparsam, der Benziner läuft ruhiger.", Im Vergleichstest federt die Konkurrenz besser.]
  homes:
    section: Immobilien
    tagline: Wohnungen und Häuser mieten und kaufen
    action: Besichtigung vereinbaren
    title: "{type} {variant} {offer}"
    variants: [in ruhiger Lage, am Stadtpark, mit Weitblick, nahe der Altstadt, für Familien, im Grünen, am Fluss]
    labels: { price: Preis, offer: Angebot, type: Objektart, area: Wohnfläche, rooms: Zimmer, bathrooms: Badezimmer, floor: Etage, location: Lage }
    brief: { rooms: "# Zimmer" }
    terms: { rent: zur Miete, sale: zum Kauf, apartment: Wohnung, house: Haus }
    blurbs: [Schulen und Geschäfte sind zu Fuß erreichbar., Frisch renoviert., Ab sofort bezugsfrei., Der Energieausweis liegt vor.]
    headlines: ["Immobilienpreise in {subject} {year}", "Was man in {subject} für {amount} bekommt", "Wohnung mieten in {subject}: sieben Tipps"]
    prose: ["In {subject} lag der Durchschnitt {year} bei {amount}.", Wohnungen mit 3 Zimmern bleiben knapp., Der Mietspiegel gibt eine erste Orientierung.]
  laptops:
    section: Notebooks
    tagline: Notebooks und Laptops günstig kaufen
    action: In den Warenkorb
    title: "{brand} {variant} Notebook"
    labels: { price: Preis, brand: Marke, cpu: Prozessor, ram: Arbeitsspeicher, storage: Festplatte, screen: Bildschirmgröße, gtin: EAN }
    brief: { ram: "# RAM", storage: "# SSD" }
    blurbs: [Sofort lieferbar., Mit beleuchteter Tastatur., Der Akku hält einen Arbeitstag., Zwei Jahre Garantie.]
    headlines: ["{subject} im Test", "Die besten Notebooks bis {amount}"]
    prose: ["Für {amount} schlägt sich das {subject} gut.", Der Lüfter ist unter Last deutlich zu hören.]
