name: Slovenčina
borrows: [cs]
numbers:
  2: [dve, dvoch, dvoma]
  3: [tri, troch, tromi]
  4: [štyri, štyroch, štyrmi]
  5: [päť]
  7: [sedem]
  8: [osem]
  9: [deväť]
  10: [desať]
multipliers:
  1000000: [milión, milióny, miliónov]
currencies:
  EUR: [eur, euro, eurá]
  SKK: [Sk, slovenských korún]
  CZK: [českých korún]
  USD: [dolárov]
units:
  km: [kilometrov]
  m: [metrov]
  in: [palcov]
  m2: [metrov štvorcových, štvorcových metrov]
  PS: [koní, konských síl]
  g: [gramov]
  l: [litrov]
  percent: [percent]
periods:
  day: [denne, za deň, na deň]
  week: [týždenne, za týždeň]
  month: [mesačne, za mesiac, na mesiac, mes., mesačný nájom, mesačná mzda]
  year: [ročne]
durations:
  minute: [minút, minútami]
  hour: [hodín, hodinami]
  day: [deň, dni, dňom, dňami]
  week: [týždeň, týždne, týždňov, týždňom, týždňami]
  month: [mesiac, mesiace, mesiacov, mesiacom, mesiacmi, mes.]
  year: [rokov, rokom, rokmi]
cues:
  next: [ďalšia, ďalšie, ďalej, ďalšia strana, nasledujúca, načítať ďalšie]
  previous: [predchádzajúca, predošlá, späť]
  results: [zoradiť, zoradiť podľa, zoradenie, filtre, filtrovať, nájdených, výsledky vyhľadávania, výsledkov,
    inzerátov, ponúk, najlacnejšie, najdrahšie, najnovšie, najpredávanejšie, uložiť hľadanie]
  related: [podobné ponuky, podobný tovar, podobné nehnuteľnosti, podobné vozidlá, mohlo by vás zaujímať,
    mohlo by sa vám páčiť, naposledy prezerané, naposledy zobrazené, súvisiace produkty, súvisiaci tovar, odporúčame,
    ďalšie ponuky, ďalšie inzeráty]
  sponsored: [sponzorované, topované, top ponuka, zvýraznené]
  article: [komentárov, pridať komentár, diskusia, odpovedať, reagovať, príspevkov, prečítajte si tiež, čítajte aj,
    súvisiace články, redakcia]
  chrome: [prihlásiť, prihlásiť sa, prihlásenie, registrácia, môj účet, domov, pomoc, obchodné podmienky,
    ochrana osobných údajov, všetky práva vyhradené, pridať inzerát, reklamácie]
  more: [viac, viac informácií, zobraziť viac, čítať viac, čítať ďalej, pozrieť, pridať do obľúbených, porovnať,
    zdieľať]
  from: [už od]
  negation: [nie, nie je]
  ago: [pred]
