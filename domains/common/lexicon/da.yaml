attributes:
  title:
    name: Overskrift
    keywords: [overskrift, titel]
  description:
    name: Beskrivelse
    keywords: [beskrivelse, yderligere oplysninger, bemærkninger]
  image:
    name: Billede
    keywords: [billede, billeder, foto]
  price:
    name: Pris
    keywords: [pris, kontantpris, salgspris, tilbudspris, vores pris, din pris, fast pris, nu, nu kun, kun, inkl. moms,
      med moms, brutto]
    rivals: [før, førpris, normalpris, vejl. pris, vejledende pris, nypris, spar, du sparer, rabat, afbetaling,
      delbetaling, ydelse, finansiering, udbetaling, depositum, gebyr, ekskl. moms, excl. moms, fragt, levering,
      kilopris, gennemsnitspris, markedspris, uden moms, ex. moms, netto]
  location:
    name: Sted
    keywords: [sted, adresse, beliggenhed, område, kommune, postnummer, postnr., landsdel, region, lokation]
    markers: [vej, gade, allé, boulevard, plads, torv, stræde, vænge, Hovedgaden, Vestergade, Østergade, Nørregade,
      Søndergade, kommune, centrum, st. tv., st. th., tv., th., Jylland, Sjælland, Fyn]
  contact:
    name: Telefon
    keywords: [telefon, telefonnummer, tlf., mobil, ring, ring på, kontakt]
    rivals: [fax, CVR, CVR-nr., annonce-id, sagsnr.]
  condition:
    name: Stand
    keywords: [stand, varens stand]
    terms:
      new: [Ny, nyt, helt ny, ubrugt, fabriksny]
      used: [Brugt, brugte, som ny, næsten som ny]
      refurbished: [Istandsat, renoveret]
      damaged: [Defekt, skadet, beskadiget, til reservedele]
