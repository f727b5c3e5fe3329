name: Proizvodi
keywords: [proizvod, proizvodi, proizvoda, artikl*, artikal, trgovina, prodavnica, dostava, besplatna dostava, jamstvo,
  garancija, na zalihi, na stanju, specifikacije, akcija, popust]
actions: [dodaj u košaricu, u košaricu, dodaj u korpu, u korpu, kupi, kupi odmah, naruči, poruči]
against: [forum, recept, sastojci, hotel*, noćenje, letovi, ulaznice, najam, iznajmljivanje, kako odabrati, recenzija,
  jelovnik, rabljeni motori, polovni motori, plovila, kamp prikolice, traktori]
attributes:
  brand:
    name: Marka
    keywords: [marka, brend, proizvođač, robna marka]
  sku:
    name: Šifra
    keywords: [šifra, šifra proizvoda, šifra artikla, kataloški broj]
  gtin:
    name: Barkod
    keywords: [barkod, bar kod]
  availability:
    name: Dostupnost
    keywords: [dostupnost, raspoloživost]
    terms:
      in-stock: [dostupno, raspoloživo, na zalihi, na stanju, na lageru]
      out-of-stock: [nedostupno, nije dostupno, rasprodano, rasprodato, nema na zalihi, nema na stanju, nije na stanju]
  seller:
    name: Prodavatelj
    keywords: [prodavatelj, prodavac]
  shipping:
    name: Dostava
    keywords: [dostava, poštarina, troškovi dostave, isporuka]
    rivals: [besplatna dostava iznad]
