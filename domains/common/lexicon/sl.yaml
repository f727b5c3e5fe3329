attributes:
  title:
    name: Naziv
    keywords: [naziv]
  description:
    name: Opis
    keywords: [opis, dodatni opis, opombe, dodatne informacije]
  image:
    name: Slika
    keywords: [slika, slike, fotografije]
  price:
    name: Cena
    keywords: [cena, akcijska cena, spletna cena, naša cena, cena z DDV, z DDV, prodajna cena, DDV vključen, bruto]
    rivals: [redna cena, stara cena, prejšnja cena, priporočena cena, najnižja cena, prihranek, prihranite, popust,
      obrok, obroki, mesečni obrok, na obroke, financiranje, polog, varščina, provizija, brez DDV, dostava, poštnina,
      kupon, povprečna cena, neto]
  location:
    name: Lokacija
    keywords: [lokacija, naslov, kraj, regija, občina, upravna enota, naselje]
    markers: [ulica, ul., cesta, trg, nabrežje, naselje, občina, okolica, Gorenjska, Dolenjska, Primorska, Koroška,
      Podravska, Savinjska, Pomurska, Osrednjeslovenska]
  contact:
    name: Telefon
    keywords: [telefon, tel., mobitel, telefonska številka, pokličite, kontakt]
    rivals: [faks, davčna številka, matična številka]
  condition:
    name: Stanje
    keywords: [stanje, starost]
    terms:
      new: [novo, nov]
      used: [rabljeno, rabljen, rabljena]
      refurbished: [obnovljeno, obnovljen]
      damaged: [poškodovano, karambolirano, v okvari, nevozno]
