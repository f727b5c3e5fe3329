name: Suomi
numbers:
  1: [yksi, yhden]
  2: [kaksi, kahden]
  3: [kolme, kolmen]
  4: [neljä, neljän]
  5: [viisi, viiden]
  6: [kuusi, kuuden]
  7: [seitsemän]
  8: [kahdeksan]
  9: [yhdeksän]
  10: [kymmenen]
multipliers:
  1000: [tuhatta, tuhat]
  1000000: [miljoonaa, miljoona, milj.]
  1000000000: [miljardia, miljardi, mrd.]
currencies:
  EUR: [euroa, euro, euron, eurolla, e]
  FIM: [markkaa, mk]
  SEK: [kruunua, Ruotsin kruunua]
  USD: [dollaria]
  GBP: [puntaa]
units:
  km: [kilometriä, kilometri, kilometrin]
  mi: [mailia]
  m: [metriä, metrin]
  cm: [senttimetriä]
  in: [tuumaa, tuuman, tuumainen]
  m2: [neliötä, neliön, neliömetriä, neliömetrin]
  ha: [hehtaaria, hehtaarin]
  MB: [Mt, megatavua]
  GB: [Gt, gigatavua, gigaa, gigan]
  TB: [Tt, teratavua, teran]
  PS: [hv, hevosvoimaa]
  kg: [kiloa, kilogrammaa]
  g: [grammaa]
  l: [litraa, litran, ltr]
  cc: [kuutiosenttimetriä]
  percent: [prosenttia]
  kmh: [km/t, kilometriä tunnissa]
periods:
  hour: [tunnissa, tunnilta, tuntipalkka]
  day: [päivässä, päivältä, vuorokaudessa]
  week: [viikossa, viikolta, viikkovuokra]
  month: [kuukaudessa, kuussa, kuukausittain, kuukausipalkka, kuukausivuokra]
  year: [vuodessa, vuosittain, vuosipalkka, vuosiansio]
durations:
  minute: [minuutti, minuuttia, min]
  hour: [tunti, tuntia, h]
  day: [päivä, päivää, pv, vrk, vuorokautta]
  week: [viikko, viikkoa, vko, vk]
  month: [kuukausi, kuukautta, kk]
  year: [vuosi, vuotta, v]
cues:
  next: [seuraava, seuraava sivu, seuraavat, lataa lisää, näytä lisää tuloksia]
  previous: [edellinen, edellinen sivu, edelliset]
  results: [järjestä, lajittele, järjestys, suodata, suodattimet, rajaa hakua, hakutulokset, hakutulosta,
    tulosta sivulla, ilmoitusta, uusimmat ensin, halvin ensin, kallein ensin, tallenna haku, hakuvahti,
    tarkennettu haku]
  related: [samankaltaisia ilmoituksia, samankaltaiset tuotteet, samankaltaisia kohteita, vastaavia kohteita,
    vastaavat tuotteet, vastaavia autoja, samankaltaisia työpaikkoja, liittyvät tuotteet, saatat pitää myös,
    sinua voisi kiinnostaa, sinua saattaa kiinnostaa, katso myös, tutustu myös, viimeksi katsotut, muut ostivat myös,
    muut katsoivat myös, myyjän muut ilmoitukset, suosittelemme]
  sponsored: [mainos, sponsoroitu, nostettu, paalupaikka]
  article: [kommentit, kommenttia, kommentoi, jätä kommentti, kirjoittaja, kirjoittanut, vastaa, lainaa, lue myös,
    lukuaika, avainsanat, keskustelu, uusi aihe, viimeisin viesti, toimittaja]
  chrome: [kirjaudu, kirjaudu sisään, rekisteröidy, oma tili, tietosuoja, tietosuojaseloste, rekisteriseloste,
    evästeet, käyttöehdot, tietoa meistä, asiakaspalvelu, ohjeet, usein kysytyt kysymykset, sivukartta,
    kaikki oikeudet pidätetään, jätä ilmoitus, etusivu]
  more: [lue lisää, katso lisää, näytä lisää, lisätiedot, lisätietoja, katso tiedot, katso kohde, katso ilmoitus,
    tutustu, tallenna, vertaa, vertaile, jaa, lisää suosikkeihin, pikakatselu]
  from: [alkaen, alk., vähintään, yli]
  upTo: [enintään, asti, saakka, jopa, alle]
  per: [per]
  negation: [ei, ilman, ei ole]
  today: [tänään, juuri nyt]
  yesterday: [eilen]
  ago: [sitten]
