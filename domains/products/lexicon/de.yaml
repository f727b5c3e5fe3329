name: Produkte
keywords: [Onlineshop, Online-Shop, Warenkorb, Einkaufswagen, zur Kasse, Produktbeschreibung, Produktdetails,
  Artikelbeschreibung, Artikelnummer, technische Daten, Lieferzeit, lieferbar, auf Lager, Versandkosten,
  versandkostenfrei, kostenloser Versand, inkl. MwSt., UVP, Lieferumfang, Menge, Hersteller, Rückgaberecht,
  Kundenbewertungen, Wunschliste, Kauf auf Rechnung, Zahlungsarten, Größentabelle]
actions: [in den Warenkorb, zum Warenkorb hinzufügen, in den Einkaufswagen, in die Einkaufstasche, jetzt kaufen,
  sofort kaufen, jetzt bestellen, vorbestellen, Größe wählen, Ausführung wählen, zum Shop, im Markt abholen,
  benachrichtigen Sie mich]
against: [Testbericht*, Testfazit, Kaufberatung, Ratgeber, Forum, Rezept, Rezepte, Zubereitungszeit, Hotel, Hotels,
  pro Nacht, Flug, Flüge, Pauschalreise*, Tickets, Eintrittskarte*, Veranstaltung*, Verleih, Vermietung,
  Gutscheincodes, Pressemitteilung, im Test, getestet, Vergleichstest, die besten, Bestenliste, Speisekarte,
  Mittagstisch, Billigflüge, Tarife, Preismodelle, Gebrauchtmotorr*, Motorrad gebraucht, Motorrad kaufen,
  Gebrauchtboot*, Boot kaufen, Wohnwagen gebraucht, Wohnmobil gebraucht, Traktor gebraucht, Traktoren, Landmaschinen]
attributes:
  brand:
    name: Marke
    keywords: [Marke, Hersteller, Markenname, Fabrikat]
  sku:
    name: Artikelnummer
    keywords: [Artikelnummer, Art.-Nr., Artikel-Nr., Artikelnr., ArtNr, Bestellnummer, Best.-Nr., Bestell-Nr.,
      Produktnummer, Herstellernummer, Hersteller-Nr., Herstellerartikelnummer, Modellnummer]
  gtin:
    name: EAN
    keywords: [EAN, EAN-Nummer, EAN-Code, Strichcode]
  availability:
    name: Verfügbarkeit
    keywords: [Verfügbarkeit, Lieferstatus, Lagerbestand, Lieferbarkeit, Bestand]
    terms:
      in-stock: [Auf Lager, lieferbar, sofort lieferbar, verfügbar, sofort verfügbar, vorrätig, lagernd, ab Lager,
        an Lager, versandfertig, versandbereit]
      out-of-stock: [Ausverkauft, nicht lieferbar, nicht verfügbar, nicht auf Lager, nicht vorrätig, nicht lagernd,
        vergriffen, nicht mehr verfügbar, nicht mehr lieferbar, bald wieder verfügbar]
  seller:
    name: Verkäufer
    keywords: [Verkäufer, Verkauf durch, verkauft von, Verkauf und Versand durch, Händler, Anbieter]
  shipping:
    name: Versandkosten
    keywords: [Versandkosten, Versand, Lieferkosten, Lieferung, Porto, Standardversand, Versandpauschale]
    rivals: [versandkostenfrei ab, kostenloser Versand ab, Gratisversand ab, portofrei ab, Bestellwert,
      Mindestbestellwert]
