name: Automobiliai
keywords: [automobil*, naudoti automobiliai, rida, pavarų dėžė, kuro tipas, kėbulo tipas, variklis, varantieji ratai,
  techninė apžiūra, defektai, vairo padėtis, darbinis tūris]
actions: [skambinti pardavėjui, rašyti pardavėjui, siūlyti kainą, rodyti numerį]
against: [motocikl*, motoroler*, sunkvežim*, vilkik*, valtys, autodalys, automobilių dalys, dalimis, padangos,
  automobilių nuoma, apžvalga, testas, naujienos, techniniai duomenys, forumas, nuoma]
attributes:
  make:
    name: Markė
    keywords: [Markė, gamintojas]
  model:
    name: Modelis
    keywords: [Modelis]
  year:
    name: Metai
    keywords: [Metai, pagaminimo data, pagaminimo metai, pirma registracija, pirmoji registracija]
    counters: [m., metų]
    rivals: [techninė apžiūra, tech. apžiūra, TA iki, garantija, įdėtas, atnaujintas]
  price:
    rivals: [kaina eksportui, eksportui, registracijos mokestis, draudimas]
  mileage:
    name: Rida
    keywords: [Rida, nuvažiuota]
    rivals: [nuvažiuojamas atstumas, atstumas, sąnaudos, garantija]
  fuel:
    name: Kuro tipas
    keywords: [Kuro tipas, kuras, degalai]
    terms:
      petrol: [benzinas, benzininis]
      diesel: [dyzelinas, dyzelis, dyzelinis]
      electric: [elektra, elektrinis, elektromobilis]
      hybrid: [hibridas, hibridinis, benzinas / elektra, dyzelinas / elektra]
      lpg: [dujos, benzinas / dujos]
      cng: [gamtinės dujos]
      flex: [bioetanolis]
      hydrogen: [vandenilis]
    rivals: [elektra valdom*, elektra šildom*, elektra reguliuojam*, elektrinis bagažinės]
  transmission:
    name: Pavarų dėžė
    keywords: [Pavarų dėžė, greičių dėžė]
    terms:
      manual: [mechaninė]
      automatic: [automatinė, automatas, pusiau automatinė]
    rivals: [automatinė klimato, automatinė parkavimo, automatinė stabdymo]
  power:
    name: Galia
    keywords: [Galia, galingumas]
