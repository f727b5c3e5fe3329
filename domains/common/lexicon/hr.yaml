attributes:
  title:
    name: Naslov
    keywords: [naslov, naziv]
  description:
    name: Opis
    keywords: [opis, opis oglasa, detaljni opis, dodatne informacije, napomena]
  image:
    name: Slika
    keywords: [slika, slike, fotografije, galerija]
  price:
    name: Cijena
    keywords: [cijena, cena, akcijska cijena, akcijska cena, naša cijena, cijena s PDV-om, cena sa PDV-om,
      cijena za gotovinu, prodajna cijena, fiksno, s PDV-om, sa PDV-om, PDV uključen, bruto]
    rivals: [stara cijena, stara cena, redovna cijena, redovna cena, preporučena cijena, najniža cijena, ušteda, popust,
      rata, rate, na rate, mjesečna rata, mesečna rata, kredit, učešće, polog, depozit, kapara, provizija, bez PDV-a,
      dostava, poštarina, kupon, prosječna cijena, prosečna cena, bez PDV, neto]
  location:
    name: Lokacija
    keywords: [lokacija, adresa, mjesto, mesto, grad, županija, općina, opština, naselje]
    markers: [ulica, ul., trg, cesta, avenija, bulevar, bul., obala, naselje, županija, općina, opština, kanton, okrug,
      okolica, centar]
  contact:
    name: Telefon
    keywords: [telefon, tel., mobitel, mob., mobilni, broj telefona, kontakt, nazovite, pozovite]
    rivals: [faks, OIB, PIB, JIB, matični broj]
  condition:
    name: Stanje
    keywords: [stanje]
    terms:
      new: [novo, nov, nekorišteno, nekorišćeno]
      used: [rabljeno, rabljen, rabljeni, polovno, polovan, polovni, korišteno, korišćeno]
      refurbished: [obnovljeno, obnovljen, reparirano]
      damaged: [oštećeno, oštećen, karamboliran, havarisan, udaren, neispravno, za dijelove, za delove]
