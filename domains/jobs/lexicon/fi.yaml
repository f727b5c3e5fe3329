name: Työpaikat
keywords: [työpaikka, työpaikat, avoimet työpaikat, työpaikkailmoitus, haemme, etsimme, tarjoamme, odotamme,
  edellytämme, työtehtäv*, työsuhde, työsuhteen, työaika, palkka, palkkatoive*, hakuaika, hakemus, rekrytoin*,
  työnantaja, koeaika]
actions: [hae paikkaa, hae työpaikkaa, hae tehtävää, hae nyt, jätä hakemus, lähetä hakemus, täytä hakemus,
  tallenna työpaikka]
against: [keskipalkka, palkkavertailu, mediaanipalkka, palkkalaskuri, CV-pohja, CV-malli, etsin työtä, työnhakuvinkit,
  uravinkit, haastattelukysymykset, uutiset, palkat, CV-pohja*]
attributes:
  title:
    name: Tehtävä
    keywords: [tehtävä, tehtävänimike, ammattinimike, ammatti]
    markers: [asentaja*, asiakaspalvelija*, asiakasneuvoja*, asiantuntija*, assistentti*, avustaja*, edustaja*,
      esihenkilö*, esimies, fysioterapeut*, hitsaaja*, hoitaja*, insinööri*, isännöitsijä*, johtaja*, kehittäjä*,
      keittäjä*, kiinteistönhoitaja*, kirjanpitäjä*, kirvesmies, kokki, kokkia, koneistaja*, konsultti*,
      koordinaattori*, kuljettaja*, lastenhoitaja*, luokanopettaja*, lähihoitaja*, lääkäri*, maalari*, mekaanikko*,
      myyjä*, myymäläpäällik*, myyntiedustaja*, myyntineuvottelija*, myyntipäällik*, ohjaaja*, ohjelmistokehittäjä*,
      opettaja*, palkanlaskija*, projektipäällik*, psykologi, putkiasentaja*, päällikkö*, rakennusmies,
      sairaanhoitaja*, sihteeri*, siivooja*, sosiaalityöntekijä*, suunnittelija*, sähköasentaja*, tarjoilija*,
      toimitusjohtaja*, tuotantotyöntekijä*, tutkija*, työnjohtaja*, työntekijä*, varastotyöntekijä*, vartija*]
  company:
    name: Työnantaja
    keywords: [työnantaja, yritys, yrityksen nimi, organisaatio, ilmoittaja]
    markers: [Oy, Oyj, Ab, Ky, ry, Tmi, osuuskunta, osuuskauppa, konserni, pankki, kaupunki, kunta, hyvinvointialue,
      yliopisto, säätiö, seurakunta]
  location:
    name: Sijainti
    keywords: [työpaikan sijainti, työskentelypaikka, työpaikan osoite, toimipaikka]
    markers: [etätyö, koko Suomi, useita paikkakuntia, ulkomaat]
  salary:
    name: Palkka
    keywords: [palkka, palkkaus, kuukausipalkka, tuntipalkka, peruspalkka, tehtäväkohtainen palkka, palkkahaarukka,
      bruttopalkka]
    rivals: [keskipalkka, bonus, provisio, rekrytointilisä, päiväraha, lounasetu, liikevaihto]
  employment:
    name: Työsuhde
    keywords: [työsuhde, työsuhteen tyyppi, työaika, työn kesto]
    terms:
      full-time: [kokoaikainen, kokoaikatyö, kokopäivätyö]
      part-time: [osa-aikainen, osa-aikatyö]
      permanent: [vakituinen, vakinainen, toistaiseksi voimassa oleva]
      temporary: [määräaikainen, sijaisuus, kesätyö, keikkatyö, kausityö]
      freelance: [toimeksianto, yrittäjä]
      internship: [harjoittelu, harjoittelija]
      apprenticeship: [oppisopimus]
  workplace:
    name: Työskentelytapa
    keywords: [työskentelytapa, työmuoto]
    terms:
      remote: [etätyö, etänä]
      hybrid: [hybridityö, hybridi]
      on-site: [lähityö]
  posted:
    name: Julkaistu
    keywords: [julkaistu, ilmoitus jätetty, julkaisupäivä, ilmoitettu]
    rivals: [haku päättyy, hakuaika päättyy, viimeinen hakupäivä, hae viimeistään, mennessä, työ alkaa]
  education:
    name: Koulutus
    keywords: [koulutus, tutkinto]
  experience:
    name: Kokemus
    keywords: [kokemus, työkokemus]
  skills:
    name: Osaaminen
    keywords: [osaaminen, taidot]
