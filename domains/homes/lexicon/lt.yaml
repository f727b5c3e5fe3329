name: Nekilnojamasis turtas
keywords: [nekilnojamasis turtas, nekilnojamas turtas, butas, butai, butų, namas, kambarių, plotas, aukštas, šildymas,
  įrengimas, statybos metai, pastato tipas, brokeris]
actions: [susisiekti su brokeriu, registruotis apžiūrai, siųsti užklausą]
against: [viešbut*, nakvynė, parai, trumpalaikė nuoma, svečiai, sodybos nuoma, rinkos apžvalga, atostog*,
  apgyvendinimas, kainų statistika, NT agentūros]
attributes:
  title:
    markers: [parduodamas, išnuomojamas, butas, namas, kotedžas, kambarių]
  offer:
    terms:
      rent: [nuoma, nuomai, nuomojam*, išnuomojam*, nuomos kaina]
      sale: [pardavimas, parduodam*, pardavimui, parduodu]
  price:
    keywords: [nuomos kaina, kaina mėn.]
    rivals: [užstatas, depozitas, komunaliniai, šildymo kaina, tarpininkavimo mokestis, kv. m kaina, būsto paskola]
  area:
    name: Plotas
    keywords: [Plotas, bendras plotas, buto plotas, namo plotas, naudingas plotas]
    rivals: [sklypo plotas, sklypas, virtuvė, balkonas, terasa, rūsys]
  rooms:
    name: Kambariai
    keywords: [Kambariai, kambarių skaičius, kambarių sk.]
    counters: [kambarių, kambariai, kambario, kambarys, kamb.]
  bedrooms:
    name: Miegamieji
    keywords: [Miegamieji, miegamųjų skaičius]
    counters: [miegamieji, miegamasis, miegamųjų]
  bathrooms:
    name: Vonios kambariai
    keywords: [Vonios kambariai]
    counters: [vonios kambar*, san. mazg*]
  type:
    name: Objekto tipas
    keywords: [Objekto tipas]
    terms:
      apartment: [butas, butai, butą, butų]
      studio: [studija, loftas]
      house: [namas, namai, sodyba]
      semi-detached: [sublokuotas namas]
      terraced: [kotedžas, kotedžai]
      room: [kambario nuoma, kambarių nuoma]
      land: [sklypas, sklypai]
  floor:
    name: Aukštas
    keywords: [Aukštas]
    counters: [aukštas, aukšte, aukšt.]
    rivals: [aukštų skaičius, aukštų sk., aukštų]
