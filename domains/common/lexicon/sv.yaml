attributes:
  title:
    name: Rubrik
    keywords: [rubrik, titel]
  description:
    name: Beskrivning
    keywords: [beskrivning, övrig information, övrigt]
  image:
    name: Bild
    keywords: [bild, bilder, foto]
  price:
    name: Pris
    keywords: [pris, vårt pris, ditt pris, kampanjpris, reapris, kontantpris, fast pris, nu, köp nu, inkl. moms,
      med moms, brutto]
    rivals: [ord. pris, ordinarie pris, ord., tidigare pris, tidigare lägsta pris, rek. pris, nypris, spara, du sparar,
      rabatt, delbetal*, månadskostnad, finansiering, kontantinsats, handpenning, deposition, avgift, exkl. moms,
      ex. moms, frakt, jämförpris, jfr-pris, snittpris, marknadsvärde, utan moms, netto]
  location:
    name: Plats
    keywords: [plats, ort, adress, område, kommun, län, stad, stadsdel, postnummer]
    markers: [gata, gatan, väg, vägen, gränd, torg, allé, Storgatan, Kungsgatan, Drottninggatan, kommun, län, centrum,
      centrala, norra, södra, östra, västra]
  contact:
    name: Telefon
    keywords: [telefon, telefonnummer, tel., tfn, mobil, ring, kontakt]
    rivals: [fax, org.nr, organisationsnummer, annons-id, bankgiro]
  condition:
    name: Skick
    keywords: [skick]
    terms:
      new: [Ny, nytt, helt ny, oanvänd]
      used: [Begagnad, begagnat, begagnade, beg., nyskick]
      refurbished: [Rekonditionerad, renoverad]
      damaged: [Defekt, trasig, skadad, reparationsobjekt]
