name: Darbo skelbimai
keywords: [darbo skelbimai, darbo pasiūlym*, darbo pobūdis, darbo aprašymas, reikalavimai, įmonė siūlo, mes siūlome,
  atlyginimas, darbo užmokestis, gyvenimo aprašym*, kandidat*, darbdavys]
actions: [kandidatuoti, siųsti CV, siųskite CV, pretenduoti]
against: [atlyginimų statistika, atlyginimo skaičiuoklė, CV pavyzdys, ieškau darbo, karjeros patarimai,
  darbuotojų atsiliepimai, atlyginimai, CV pavyzd*, patarimai]
attributes:
  title:
    name: Pareigos
    keywords: [Pareigos]
    markers: [vadybinink*, vadovas, vadovė, direktor*, specialist*, inžinier*, konsultant*, pardavėj*, kasinink*,
      vairuotoj*, darbuotoj*, darbinink*, operator*, administrator*, buhalter*, apskaitinink*, finansinink*, analitik*,
      programuotoj*, testuotoj*, dizainer*, asistent*, padėjėj*, koordinator*, technikas, technologas, meistr*,
      mechanikas, elektrikas, suvirintoj*, montuotoj*, šaltkalv*, stalius, sandėlinink*, krovėj*, pakuotoj*, kurjer*,
      virėj*, padavėj*, barmen*, valytoj*, gydytoj*, slaugytoj*, vaistinink*, mokytoj*, auklėtoj*, teisinink*, siuvėj*,
      praktikant*, apsaugos darbuotoj*]
  company:
    name: Įmonė
    keywords: [Įmonė, darbdavys]
    markers: [UAB, AB, MB, VšĮ, IĮ, ŽŪB, grupė, bankas, filialas, ligoninė]
  location:
    keywords: [darbo vieta]
    markers: [visa Lietuva, užsienis, nuotoliu]
  salary:
    name: Atlyginimas
    keywords: [Atlyginimas, darbo užmokestis, alga, atlygis, neatskaičius mokesčių, atskaičius mokesčius, į rankas,
      bruto, neto]
    rivals: [vidutinis atlyginimas, priedai, premija, dienpinigiai, apyvarta]
  employment:
    name: Darbo laikas
    keywords: [Darbo laikas, darbo tipas]
    terms:
      full-time: [visa darbo diena, visą darbo dieną, pilnas etatas, pilnu etatu]
      part-time: [ne visa darbo diena, ne visą darbo dieną, pusė etato]
      permanent: [neterminuota]
      temporary: [terminuota, sezoninis, laikinas]
      freelance: [laisvai samdomas]
      internship: [praktika]
  workplace:
    terms:
      remote: [nuotolinis, nuotoliu]
      hybrid: [hibridinis]
      on-site: [biure]
  posted:
    name: Paskelbta
    keywords: [Paskelbta, įdėta, įkelta]
    rivals: [galioja iki, liko, darbo pradžia]
  education:
    name: Išsilavinimas
    keywords: [Išsilavinimas]
  experience:
    name: Patirtis
    keywords: [Patirtis, darbo patirtis]
  skills:
    name: Įgūdžiai
    keywords: [Įgūdžiai]
