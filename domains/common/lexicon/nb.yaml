attributes:
  title:
    name: Tittel
    keywords: [tittel, overskrift]
  description:
    name: Beskrivelse
    keywords: [beskrivelse, mer informasjon, annet]
  image:
    name: Bilde
    keywords: [bilde, bilder, foto]
  price:
    name: Pris
    keywords: [pris, salgspris, tilbudspris, kampanjepris, vår pris, din pris, fastpris, kontantpris, nå, nå kun, kun,
      inkl. mva, med mva, brutto]
    rivals: [før, førpris, ordinær pris, ord. pris, veil. pris, veiledende pris, nypris, spar, du sparer, rabatt,
      delbetaling, avbetaling, månedspris, finansiering, egenkapital, depositum, gebyr, eks. mva, ekskl. mva, frakt,
      enhetspris, snittpris, markedspris, uten mva, netto]
  location:
    name: Sted
    keywords: [sted, adresse, beliggenhet, område, kommune, fylke, bydel, poststed, postnummer]
    markers: [vei, veien, veg, vegen, gate, gata, gaten, allé, plass, torg, terrasse, Storgata, Kirkegata, kommune,
      fylke, sentrum, nordre, søndre, østre, vestre]
  contact:
    name: Telefon
    keywords: [telefon, telefonnummer, tlf., mobil, mob., ring, kontakt]
    rivals: [faks, org.nr, organisasjonsnummer, annonsenummer, kontonummer]
  condition:
    name: Tilstand
    keywords: [tilstand, stand]
    terms:
      new: [Ny, nytt, helt ny, ubrukt]
      used: [Brukt, brukte, pent brukt, som ny, godt brukt]
      refurbished: [Overhalt, renovert]
      damaged: [Defekt, skadet, ødelagt, delebil, reparasjonsobjekt]
