attributes:
  title:
    name: Pavadinimas
    keywords: [Pavadinimas]
  description:
    name: Aprašymas
    keywords: [Aprašymas, papildoma informacija]
  image:
    name: Nuotrauka
    keywords: [Nuotrauka, nuotraukos]
  price:
    name: Kaina
    keywords: [Kaina, pardavimo kaina, akcijos kaina, kaina su PVM, galutinė kaina, su PVM]
    rivals: [sena kaina, ankstesnė kaina, įprasta kaina, rekomenduojama kaina, nuolaida, sutaupote, sutaupykite, įmoka,
      mėnesio įmoka, pradinė įmoka, lizing*, išsimokėtinai, paskola, be PVM, pristatymas, mokestis, vidutinė kaina,
      kaina be PVM]
  location:
    name: Vieta
    keywords: [Vieta, adresas, miestas, vietovė, savivaldybė, mikrorajonas]
    markers: [gatvė, g., pr., prospektas, al., pl., raj., rajonas, sav., r. sav., m. sav., sen., kaimas, mstl.,
      apskritis]
  contact:
    name: Telefonas
    keywords: [Telefonas, tel., tel. nr., mob.]
  condition:
    name: Būklė
    keywords: [Būklė]
    terms:
      new: [naujas, nauja]
      used: [naudotas, naudota, naudoti]
      refurbished: [atnaujintas, atnaujinta]
      damaged: [daužtas, su defektais, sugedęs]
