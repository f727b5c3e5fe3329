name: Aandelen
keywords: [aandeel, aandelen, aandelenkoers*, beurskoers*, koersen, beurs, AEX, AMX, BEL 20, ISIN, beurswaarde,
  dividendrendement, koers-winstverhouding, stijgers, dalers, slotkoers, koersdoel, orderboek, beleggen]
actions: [toevoegen aan watchlist, toevoegen aan portefeuille, koersalert, aandeel kopen]
against: [cryptomunt*, wisselkoers*, valuta, grondstoffen, obligaties, beleggingsfondsen, spaarrente, studiebeurs]
attributes:
  name:
    name: Naam
    keywords: [naam, fonds, aandeel, bedrijf]
    markers: [N.V., NV, Koninklijke, Holding, Groep]
  symbol:
    name: Symbool
    keywords: [symbool, tickersymbool]
  price:
    name: Koers
    keywords: [koers, laatste, laatste koers, huidige koers, actuele koers, slotkoers]
    rivals: [opening, openingskoers, hoog, laag, hoogste, laagste, vorig slot, vorige slotkoers, bied, laat,
      beurswaarde, marktkapitalisatie, koersdoel, dividend]
  change:
    name: Verschil
    keywords: [verschil, verandering, wijziging]
    rivals: [dividendrendement, dit jaar, 1 jaar]
  volume:
    name: Volume
    keywords: [volume, dagvolume, verhandeld, stuks]
    rivals: [gemiddeld volume, omzet, aantal aandelen]
