attributes:
  title:
    name: Titel
    keywords: [Titel, Überschrift, Bezeichnung]
  description:
    name: Beschreibung
    keywords: [Beschreibung, Kurzbeschreibung, Anzeigentext, weitere Informationen, sonstige Angaben, Sonstiges,
      Bemerkungen, Anmerkungen]
  image:
    name: Bild
    keywords: [Bild, Bilder, Foto, Fotos, Bildergalerie, Galerie]
  price:
    name: Preis
    keywords: [Preis, Kaufpreis, Verkaufspreis, Angebotspreis, Aktionspreis, Sonderpreis, Festpreis, Barpreis,
      Endpreis, Bruttopreis, Gesamtpreis, unser Preis, Ihr Preis, aktueller Preis, Preisvorstellung, jetzt, jetzt nur,
      nur, VB, VHB, VP, FP, Verhandlungsbasis, verhandelbar, brutto, inkl. MwSt., inkl. USt., inkl. gesetzl. MwSt.,
      "inkl. 19% MwSt.", Sofort-Kaufen, inkl. Mehrwertsteuer]
    rivals: [UVP, unverbindliche Preisempfehlung, statt, anstatt, vorher, bisher, früher, ehemals, alter Preis,
      ursprünglich*, regulär*, Originalpreis, Normalpreis, Listenpreis, Neupreis, NP, Streichpreis, niedrigster Preis,
      30-Tage-Bestpreis, Sie sparen, du sparst, gespart, Ersparnis, Preisvorteil, Rabatt, Nachlass, Rate, Raten,
      Monatsrate*, Ratenzahlung, Ratenkauf, Finanzierung, finanzieren, Anzahlung, Schlussrate, Kaution, Gebühr*, netto,
      Nettopreis, exkl. MwSt., zzgl. MwSt., ohne MwSt., Versandkosten, Versand, Porto, Gutschein*, Punkte, Pfand,
      Grundpreis, Durchschnittspreis, Marktpreis, Marktwert, Bestellwert, Mindestbestellwert, Zwischensumme, zzgl. USt.,
      exkl. USt., ohne USt., zzgl. 19% MwSt.]
  location:
    name: Ort
    keywords: [Ort, Standort, Adresse, Anschrift, Lage, PLZ, PLZ/Ort, Postleitzahl, Stadt, Stadtteil, Ortsteil, Bezirk,
      Gemeinde, Landkreis, Region, Bundesland, Kanton, Artikelstandort]
    markers: [Straße, Strasse, Str., Weg, Platz, Allee, Gasse, Ring, Damm, Ufer, Chaussee, Hauptstr*, Bahnhofstr*,
      Dorfstr*, Schulstr*, Gartenstr*, Industriestr*, Landstr*, Marktplatz, Landkreis, Kreis, Kr., Bezirk, Stadtteil,
      Ortsteil, OT, Gemeinde, Kanton, Altstadt, Neustadt, Innenstadt, Zentrum, Mitte, Nord, Süd, Ost, West, Umgebung,
      Raum, Großraum, Sankt, am Main, am Rhein, am See, an der]
  contact:
    name: Telefon
    keywords: [Telefon, Tel., Telefonnummer, Tel.-Nr., Rufnummer, Fon, Mobil, Mobiltelefon, Handy, Natel, Festnetz,
      Durchwahl, Kontakt, anrufen, rufen Sie uns an]
    rivals: [Fax, Telefax, Anzeigen-ID, Anzeigennummer, Chiffre, USt-IdNr., Steuernummer, HRB, IBAN, BLZ]
  condition:
    name: Zustand
    keywords: [Zustand, Artikelzustand]
    terms:
      new: [Neu, Neuware, nagelneu, fabrikneu, originalverpackt, unbenutzt, neu mit Etikett]
      used: [Gebraucht, gebrauchte*, Gebrauchtware, neuwertig, wie neu, aus zweiter Hand, B-Ware]
      refurbished: [Generalüberholt, generalüberholte*, wiederaufbereitet, aufbereitet, erneuert]
      damaged: [Defekt, beschädigt, für Bastler, an Bastler, als Ersatzteil]
    rivals: [TÜV neu, HU neu, AU neu, Inspektion neu, Service neu, Reifen neu, Bremsen neu, Batterie neu, Akku neu,
      Kupplung neu, Zahnriemen neu, Kette neu, Steuerkette neu, neu lackiert, neu bereift, neu eingestellt, Neu-Ulm,
      neu eingestellt, neu im Sortiment, TÜV neu, HU neu, Reifen neu, Bremsen neu, MFK neu, Pickerl neu,
      Zahnriemen neu]
