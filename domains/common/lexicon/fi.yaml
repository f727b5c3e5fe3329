attributes:
  title:
    name: Otsikko
    keywords: [otsikko]
  description:
    name: Kuvaus
    keywords: [kuvaus, lisätiedot, esittely, tuotekuvaus]
  image:
    name: Kuva
    keywords: [kuva, kuvat]
  price:
    name: Hinta
    keywords: [hinta, myyntihinta, hintapyyntö, hp., tarjoushinta, käteishinta, kampanjahinta, nyt, sis. alv,
      sisältää alv, verollinen]
    rivals: [normaalihinta, norm., ovh., suositushinta, alkuperäinen hinta, aiempi hinta, alin hinta, ennen, säästä,
      säästät, alennus, kuukausierä, osamaksu, rahoitus, käsiraha, vakuus, toimistokulut, toimistomaksu, veroton,
      alv 0, toimituskulut, alennuskoodi, keskihinta, kilohinta, ilman alv]
  location:
    name: Sijainti
    keywords: [sijainti, osoite, paikkakunta, kunta, kaupunki, kaupunginosa, maakunta, alue, katuosoite]
    markers: [katu, tie, kuja, polku, keskusta, pääkaupunkiseutu, Uusimaa, Pirkanmaa, Varsinais-Suomi]
  contact:
    name: Puhelin
    keywords: [puhelin, puhelinnumero, puh., matkapuhelin, gsm, soita]
    rivals: [faksi, y-tunnus]
  condition:
    name: Kunto
    keywords: [kunto, kuntoluokka]
    terms:
      new: [uusi, käyttämätön, avaamaton]
      used: [käytetty, uudenveroinen, kuin uusi, vähän käytetty]
      refurbished: [kunnostettu, tehdashuollettu]
      damaged: [viallinen, kolaroitu, vaurioitunut, varaosiksi, rikki]
