name: Producten
keywords: [webshop, webwinkel, winkelwagen*, winkelmand*, afrekenen, productomschrijving, productbeschrijving,
  productinformatie, specificaties, artikelnummer, op voorraad, levertijd, gratis verzending, gratis bezorging,
  verzendkosten, morgen in huis, vandaag besteld, gratis retourneren, bedenktijd, achteraf betalen, incl. btw,
  adviesprijs, aantal, aanbiedingen, maattabel, verlanglijst*]
actions: [in winkelwagen, in winkelmand, in winkelmandje, in mijn winkelwagen, in de winkelwagen,
  toevoegen aan winkelwagen, voeg toe aan winkelmand*, bestel nu, nu bestellen, bestellen, koop nu, nu kopen,
  kies je maat, opties selecteren, naar de winkel, houd mij op de hoogte]
against: [getest, testresultaten, koopgids, koopadvies, forum, recept, recepten, bereidingstijd, hotel, hotels,
  per nacht, vlucht, vluchten, vliegticket*, tickets, kaartverkoop, verhuur, te huur, kortingscodes, persbericht,
  menukaart, abonnementen, tarieven, tweedehands motoren, motor occasions, boten te koop, tweedehands boten,
  caravans te koop, campers te koop, tractoren]
attributes:
  brand:
    name: Merk
    keywords: [merk, fabrikant, merknaam]
  sku:
    name: Artikelnummer
    keywords: [artikelnummer, art.nr., artikelnr., artikelcode, productcode, productnummer, bestelnummer, bestelcode,
      fabrikantcode, typenummer, referentie]
  gtin:
    name: EAN
    keywords: [EAN, EAN-code, EAN-nummer, streepjescode]
  availability:
    name: Beschikbaarheid
    keywords: [beschikbaarheid, voorraad, voorraadstatus]
    terms:
      in-stock: [Op voorraad, in voorraad, voorradig, leverbaar, direct leverbaar, uit voorraad leverbaar, beschikbaar,
        morgen in huis]
      out-of-stock: [Uitverkocht, niet op voorraad, niet leverbaar, niet meer leverbaar, niet beschikbaar,
        niet voorradig, geen voorraad, uitgeput]
  seller:
    name: Verkoper
    keywords: [verkoper, verkoop door, verkocht door, aangeboden door]
  shipping:
    name: Verzendkosten
    keywords: [verzendkosten, verzending, bezorgkosten, leveringskosten, portokosten, verzenden voor]
    rivals: [gratis verzending vanaf, gratis bezorging vanaf, gratis levering vanaf, gratis vanaf, bestellingen boven,
      minimale bestelling]
