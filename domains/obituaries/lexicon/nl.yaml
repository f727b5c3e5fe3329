name: Overlijdensberichten
keywords: [overlijdensbericht*, rouwadvertentie*, rouwbericht*, rouwbrief, familiebericht*, overleden, ingeslapen,
  heengegaan, in liefdevolle herinnering, condoleance*, uitvaart, uitvaartplechtigheid, crematie, begrafenis,
  begraafplaats, rouwcentrum, uitvaartcentrum, in besloten kring, correspondentieadres, kleinkinderen]
actions: [condoleren, condoleer, online condoleren, kaarsje branden, brand een kaarsje, bloemen bestellen]
against: [uitvaartverzekering*, uitvaartkosten, rouwteksten, geboortebericht*, stamboom, genealogie]
attributes:
  name:
    name: Naam
    keywords: [naam, overledene, afscheid van]
    markers: [de heer, mevrouw, weduwe van, weduwnaar van, echtgenoot van, echtgenote van]
  age:
    name: Leeftijd
    keywords: [leeftijd, in de leeftijd van, op de leeftijd van]
    counters: [jaar, jaar oud, jarige leeftijd]
    rivals: [getrouwd, huwelijk]
  born:
    name: Geboren
    keywords: [geboren, geboren op, geboren te, geboortedatum, geb.]
  died:
    name: Overleden
    keywords: [overleden, overleden op, overleden te, overlijdensdatum, datum van overlijden, gestorven, ingeslapen,
      overl.]
    rivals: [geplaatst, gepubliceerd, publicatiedatum]
  funeral:
    name: Uitvaart
    keywords: [uitvaart, uitvaartdienst, uitvaartplechtigheid, uitvaartliturgie, afscheidsdienst, begrafenis, crematie,
      crematieplechtigheid]
    rivals: [avondwake, rouwbezoek, laatste groet, condoleren]
