name: Nekustamais īpašums
keywords: [nekustamais īpašums, nekustamie īpašumi, dzīvokl*, dzīvokļ*, privātmāja, istabas, platība, stāvs, sērija,
  ērtības, apkure, kadastra numurs, mājas tips]
actions: [pieteikt apskati, sazināties ar aģentu, sazināties ar mākleri]
against: [viesnīc*, viesu nams, naktsmītn*, par nakti, diennaktī, brīvdienu māja, tirgus pārskats, brīvdienu,
  cenu statistika, aģentūras]
attributes:
  title:
    markers: [dzīvoklis, dzīvokli, māja, istabu, pārdod, izīrē]
  offer:
    name: Darījuma veids
    keywords: [Darījuma veids]
    terms:
      rent: [izīrē, īre, īrei, izīrēšana, iznomā, īres maksa]
      sale: [pārdod, pārdošana, pārdošanā, pārdodu]
  price:
    keywords: [īres maksa, īres cena, nomas maksa]
    rivals: [drošības nauda, komunālie, apsaimniekošana*, komisija, cena par m2, cena m2, kadastrālā vērtība]
  area:
    name: Platība
    keywords: [Platība, kopējā platība, dzīvojamā platība]
    rivals: [zemes platība, zemes gabals, virtuve, balkons, terase]
  rooms:
    name: Istabas
    keywords: [Istabas, istabu skaits, ist.]
    counters: [istabas, istabu, istaba, ist.]
    terms:
      1: [vienistabas]
      2: [divistabu]
      3: [trīsistabu]
      4: [četristabu]
  bedrooms:
    name: Guļamistabas
    keywords: [Guļamistabas]
    counters: [guļamistab*]
  bathrooms:
    name: Vannas istabas
    keywords: [Vannas istabas]
    counters: [vannas istab*, vannasistab*, sanmezgl*]
  type:
    name: Īpašuma veids
    keywords: [Īpašuma veids, īpašuma tips]
    terms:
      apartment: [dzīvoklis, dzīvokli, dzīvokļi]
      studio: [studio tipa]
      house: [māja, māju, viensēta, vasarnīca]
      detached: [privātmāja, savrupmāja]
      semi-detached: [dvīņu māja]
      terraced: [rindu māja]
      villa: [villa]
      room: [izīrē istabu]
      land: [zeme, zemes gabals, apbūves gabals]
  floor:
    name: Stāvs
    keywords: [Stāvs]
    counters: [stāvs, stāvā]
    rivals: [stāvu skaits, stāvu]
