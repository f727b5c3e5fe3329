name: Autos
keywords: [Gebrauchtwagen*, Neuwagen, Jahreswagen, Vorführwagen, Tageszulassung, Occasion, Occasionen, Auto kaufen,
  Autos, PKW, Fahrzeug, Fahrzeuge, Fahrzeugdaten, Fahrzeugbeschreibung, Autohaus, Erstzulassung, Kilometerstand,
  Getriebe, Kraftstoff, Treibstoff, Hubraum, Schadstoffklasse, Umweltplakette, Fahrzeughalter, Vorbesitzer,
  scheckheft*, unfallfrei, HU, TÜV, MFK, Pickerl, Limousine, Kombi, Kleinwagen, Außenfarbe]
actions: [Händler kontaktieren, Verkäufer kontaktieren, Anbieter kontaktieren, Probefahrt vereinbaren,
  Probefahrt anfragen, Fahrzeug anfragen, Fahrzeug parken, Fahrzeug reservieren, Nachricht schreiben, E-Mail schreiben,
  Nummer anzeigen, Finanzierung berechnen, Inzahlungnahme, jetzt anfragen, Rückruf anfordern]
against: [Motorrad*, Motorräder, Motorroller, Roller, Moped, Mofa, Quad, Boot, Boote, Wohnmobil*, Wohnwagen, LKW,
  Sattelzug*, Traktor*, Bagger, Ersatzteil*, Autoteile, passend für, Teilenummer, Kompletträder, Reifengröße,
  Mietwagen, Autovermietung, Fahrbericht*, Testbericht*, Vergleichstest, Dauertest, Erlkönig, Rückrufaktion,
  Kaufberatung, Modellauto*, Test, Tests, getestet, Autotest*, Gebrauchtwagentest*, Vergleich, Ranking, die besten,
  Bestenliste, Nachrichten, Neuvorstellung, technische Daten, Datenblatt, Forum, mieten, Vermietung, Leihwagen, pro Tag,
  Moto, Kraftrad, Leichtkraftrad, Töff, Enduro]
attributes:
  title:
    markers: ["1. Hand", Navi, Klima, AHK, SHZ, PDC, TÜV neu, Scheckheft]
  make:
    name: Marke
    keywords: [Marke, Hersteller, Fabrikat, Automarke, Marke/Modell]
  model:
    name: Modell
    keywords: [Modell, Typ, Baureihe, Modellreihe, Marke/Modell]
  year:
    name: Erstzulassung
    keywords: [Erstzulassung, EZ, EZL, Erstzul., Zulassung, Baujahr, Bj., Bauj., Modelljahr, MJ, Jahrgang, Jg., Jahr,
      Inverkehrsetzung, "1. Inverkehrsetzung", "1. Inv."]
    rivals: [HU, HU/AU, TÜV, TÜV bis, Hauptuntersuchung, MFK, letzte MFK, letzte Prüfung, Pickerl, "§57a", gültig bis,
      Inspektion, letzter Service, Zahnriemen*, Garantie, online seit, inseriert, eingestellt, aktiv seit,
      Mitglied seit, Händler seit, zuletzt geändert, verfügbar ab]
    frames:
      # Classifieds shorten the year: EZ 5/98, Bj. 04.
      - context: '\b(?:EZ|Bj|Jg)\.?:? ?(?:\d{1,2}[/.])?[4-9]\d(?:[,; ]|$)'
        extract: '(\d{2})[,; ]?$'
        substitute: { '^': '19' }
      - context: '\b(?:EZ|Bj|Jg)\.?:? ?(?:\d{1,2}[/.])?[0-3]\d(?:[,;]|$)'
        extract: '(\d{2})[,;]?$'
        substitute: { '^': '20' }
  price:
    keywords: [Fahrzeugpreis, Hauspreis, Barzahlungspreis, Händlerpreis, MwSt. ausweisbar]
    rivals: [ehem. Neupreis, ehemaliger Neupreis, UPE, Katalogpreis, Leasing, Leasingrate, Sonderzahlung,
      Nettodarlehen*, Darlehensbetrag, Gesamtbetrag, Gesamtkreditbetrag, Restwert, Überführung*, Kfz-Steuer,
      Kraftfahrzeugsteuer, NoVA, Versicherung, Energiekosten, CO2-Kosten, Exportpreis, Ablieferungspauschale]
  mileage:
    name: Kilometerstand
    keywords: [Kilometerstand, km-Stand, Kilometer, Laufleistung, Gesamtlaufleistung, Fahrleistung, Tachostand,
      gelaufen, gefahren]
    rivals: [Reichweite, elektrische Reichweite, Entfernung, entfernt, Umkreis, Garantie, pro Jahr,
      jährliche Fahrleistung, jährliche Laufleistung, Jahreslaufleistung, Mehrkilometer, Freikilometer, Verbrauch,
      Kraftstoffverbrauch, Stromverbrauch, kombiniert, innerorts, außerorts, Inspektion bei, gewechselt bei,
      Höchstgeschwindigkeit]
    frames:
      # Tkm is a thousand kilometres.
      - extract: '\b(\d{1,3}) ?Tkm\b'
        substitute: { '$': '000' }
  fuel:
    name: Kraftstoff
    keywords: [Kraftstoff, Kraftstoffart, Treibstoff, Treibstoffart, Antriebsart, Motorart, Energieträger]
    terms:
      petrol: [Benzin, Benziner, Superbenzin, Super Plus, Super E10, Super 95, Normalbenzin, bleifrei, Ottomotor]
      diesel: [Diesel, Dieselmotor, Turbodiesel]
      electric: [Elektro, Elektroauto, Elektrofahrzeug, Elektroantrieb, E-Auto, vollelektrisch, Strom]
      hybrid: [Hybrid, Plug-in-Hybrid, Mild-Hybrid, Mildhybrid, Vollhybrid, Elektro/Benzin, Benzin/Elektro,
        Elektro/Diesel, Diesel/Elektro, Hybrid (Benzin/Elektro), Hybrid (Diesel/Elektro), Hybrid Elektro/Benzin,
        Hybrid Elektro/Diesel]
      lpg: [Autogas, Flüssiggas, LPG, Gasanlage]
      cng: [Erdgas, CNG]
      flex: [Ethanol, Bioethanol]
      hydrogen: [Wasserstoff, Brennstoffzelle]
    rivals: [elektrische Fensterheber, elektr. Fensterheber, elektrische Seitenspiegel, elektrische Heckklappe,
      elektrische Sitze, Elektro-Paket, Diesel-Partikelfilter]
  transmission:
    name: Getriebe
    keywords: [Getriebe, Getriebeart, Getriebetyp, Schaltung]
    terms:
      manual: [Schaltgetriebe, manuell, Handschaltung, Handschalter, handgeschaltet, Schalter, Schaltwagen,
        Schaltgetriebe manuell]
      automatic: [Automatik, Automatikgetriebe, Automat, Autom., Aut., Halbautomatik, Doppelkupplung*,
        Wandlerautomatik, stufenlos, automatisiertes Schaltgetriebe]
    rivals: [Klima Automatik, Automatik Klima, Start-Stopp-Automatik, Start/Stopp-Automatik, Start/Stop-Automatik,
      autom. abblend*, autom. Klima*, Klimaanlage manuell, manuell verstellbar, manuell einstellbar,
      Fahrlicht-Automatik]
  features:
    name: Ausstattung
    labels: { comfort: Komfort, safety: Sicherheit, media: Multimedia, equipment: Extras }
    keywords: [Ausstattung, Sonderausstattung, Serienausstattung, Ausstattungsmerkmale, Extras]
    terms:
      air-conditioning: [Klimaanlage, Klima]
      climate-control: [Klimaautomatik, Klimaautom., Klimatronic, Climatronic, Klima Automatik,
        automatische Klimaanlage]
      heated-seats: [Sitzheizung, SHZ, beheizbare Sitze, beheizbare Vordersitze]
      leather-seats: [Ledersitze, Leder, Vollleder, Lederausstattung, Lederpolster*]
      sunroof: [Schiebedach, Panoramadach, Panorama-Dach, Glasdach, Glasschiebedach, Pano, SSD, eSSD, GSD]
      power-windows: [Elektrische Fensterheber, elektr. Fensterheber, el. Fensterheber, el. FH, eFH]
      power-steering: [Servolenkung, Servo]
      keyless-entry: [Schlüssellose Zentralverriegelung, schlüsselloser Zugang, Komfortzugang]
      cruise-control: [Tempomat, Abstandstempomat, Geschwindigkeitsregel*]
      abs: [ABS, Antiblockiersystem]
      airbags: [Airbags, Fahrerairbag, Beifahrerairbag, Seitenairbag*, Kopfairbag*]
      stability-control: [ESP, Stabilitätsprogramm, Stabilitätskontrolle]
      lane-assist: [Spurhalteassistent, Spurassistent, Spurverlassenswarn*]
      blind-spot-monitor: [Totwinkel-Assistent, Totwinkel*, Spurwechselassistent]
      parking-sensors: [Einparkhilfe, Parksensor*, Parkpilot, Parktronic, PDC]
      rear-camera: [Rückfahrkamera, RFK, Kamera, Heckkamera]
      alarm: [Alarmanlage, Diebstahlwarnanlage]
      navigation: [Navigationssystem, Navi, Navigationsgerät]
      bluetooth: [Bluetooth, Freisprecheinrichtung, Freisprechanlage]
      radio: [Radio, Autoradio, Tuner, Digitalradio]
      cd-player: [CD-Spieler, CD-Wechsler, CD-Radio]
      smartphone-mirroring: [Smartphone-Integration, App-Connect]
      alloy-wheels: [Leichtmetallfelgen, Alufelgen, Aluräder, Leichtmetallräder, LM-Felgen, LMF, Alus]
      tow-bar: [Anhängerkupplung, Anhängekupplung, Anhängevorrichtung, AHK]
      four-wheel-drive: [Allradantrieb, Allrad]
      led-headlights: [LED-Scheinwerfer, Voll-LED, Matrix-LED]
      xenon-headlights: [Xenonscheinwerfer, Xenon, Bi-Xenon, Xenonlicht]
  location:
    keywords: [Fahrzeugstandort]
  body:
    name: Karosserie
    labels: { minivan: Minivan }
    keywords: [Karosserie, Karosserieform, Fahrzeugtyp, Aufbau, Bauart, Kategorie]
    terms:
      sedan: [Limousine, Stufenheck, Lim.]
      hatchback: [Schrägheck, Kleinwagen, Fließheck, Kompaktwagen]
      estate: [Kombi, Kombilimousine, T-Modell]
      suv: [SUV, Geländewagen, SUV/Geländewagen/Pickup]
      coupe: [Coupé, Sportwagen]
      convertible: [Cabrio, Cabriolet, Roadster]
      minivan: [Van, Kleinbus, Minibus, Kompaktvan, Großraumlimousine]
      pickup: [Pick-up, Pritsche, Pritschenwagen]
      van: [Kastenwagen, Transporter, Lieferwagen, Kasten]
  colour:
    name: Farbe
    keywords: [Farbe, Außenfarbe, Aussenfarbe, Lackierung, Herstellerfarbe, Grundfarbe]
    rivals: [Innenfarbe, Innenausstattung, Polster, Polsterfarbe, Polsterung, Umweltplakette, Feinstaubplakette]
    terms:
      black: [Schwarz, schwarzmetallic]
      white: [Weiß, weiss]
      grey: [Grau, anthrazit, dunkelgrau, hellgrau, graumetallic]
      silver: [Silber, silbern, silbermetallic]
      blue: [Blau, dunkelblau, hellblau, blaumetallic]
      red: [Rot, dunkelrot, weinrot, bordeaux]
      green: [Grün, dunkelgrün]
      yellow: [Gelb]
      orange: [Orange]
      brown: [Braun, bronze]
      beige: [Beige]
      gold: [Gold]
      purple: [Violett, lila]
  power:
    name: Leistung
    keywords: [Leistung, Motorleistung, Systemleistung, Nennleistung]
    rivals: [Ladeleistung, Batteriekapazität, Drehmoment, Bordlader]
  condition:
    keywords: [Fahrzeugzustand, Fahrzeugart]
    terms:
      new: [Neuwagen, Neufahrzeug]
      used: [Gebrauchtwagen, Gebrauchtfahrzeug, Occasion, Jahreswagen, Vorführwagen, Vorführfahrzeug]
      damaged: [Unfallwagen, Unfallfahrzeug, Motorschaden, Getriebeschaden, Bastlerfahrzeug, nicht fahrtauglich]
  seller:
    name: Anbieter
    keywords: [Anbieter, Verkäufer, Anbietertyp]
    terms:
      dealer: [Händler, gewerblich, gewerblicher Anbieter, Vertragshändler, Händlerangebot]
      private: [Privat, Privatanbieter, Privatverkauf, Privatverkäufer, von privat]
  vin:
    name: Fahrgestellnummer
    keywords: [Fahrgestellnummer, Fahrgestell-Nr., FIN, Fahrzeug-Identifizierungsnummer, Fahrzeugidentifikationsnummer]
