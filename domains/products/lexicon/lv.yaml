name: Preces
keywords: [prece, preces, preču, grozs, interneta veikals, internetveikals, bezmaksas piegāde, garantija, preces kods,
  daudzums, pakomāt*]
actions: [ielikt grozā, pievienot grozam, grozā, pirkt, pirkt tagad, pasūtīt]
against: [apskats, forums, recepte, receptes, viesnīc*, aviobiļetes, biļetes, noma, ēdienkarte, lietoti motocikli,
  kemperi, traktori]
attributes:
  brand:
    name: Zīmols
    keywords: [Zīmols, ražotājs]
  sku:
    name: Preces kods
    keywords: [Preces kods, produkta kods, artikuls]
  gtin:
    name: Svītrkods
    keywords: [Svītrkods, svītrukods]
  availability:
    name: Pieejamība
    keywords: [Pieejamība]
    terms:
      in-stock: [ir noliktavā, noliktavā, pieejams, ir uz vietas]
      out-of-stock: [nav noliktavā, nav pieejams, nav pieejama, izpārdots]
  seller:
    name: Pārdevējs
    keywords: [Pārdevējs]
  shipping:
    name: Piegāde
    keywords: [Piegāde, piegādes cena, piegādes maksa]
