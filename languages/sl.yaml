name: Slovenščina
numbers:
  1: [ena, en, eno]
  2: [dva, dve, dvema]
  3: [tri, trije, tremi]
  4: [štiri, štirimi]
  5: [pet]
  6: [šest]
  7: [sedem]
  8: [osem]
  9: [devet]
  10: [deset]
multipliers:
  1000: [tisoč, tis.]
  1000000: [mio., milijon*]
  1000000000: [mrd., milijard*]
currencies:
  EUR: [evro, evra, evri, evrov]
  SIT: [SIT, tolarjev]
  USD: [dolarjev]
units:
  km: [km, kilometrov, kilometri]
  m: [metrov, metra]
  in: [palcev, palca, palčni, col]
  m2: [kvadratnih metrov, kvadratov]
  ha: [hektar*]
  kW: [kilovat*]
  PS: [KM, konjev, konjskih moči]
  kg: [kilogram*]
  g: [gramov]
  l: [litrov, litra]
  cc: [ccm, cm3, cm³]
  percent: [odstotkov]
periods:
  hour: [na uro, urna postavka]
  day: [na dan, dnevno, na noč]
  week: [na teden, tedensko]
  month: [na mesec, mesečno, mesečna najemnina, mesečna plača]
  year: [na leto, letno]
durations:
  minute: [minuta, minuto, minut, minutami, min]
  hour: [ura, uro, uri, ure, ur, urama, urami, h]
  day: [dan, dni, dnevi, dnevom, dnevoma]
  week: [teden, tedna, tedne, tednov, tednom, tedni]
  month: [mesec, meseca, mesece, mesecev, mesecem, meseci, mes.]
  year: [leto, leti, leta, let, letom]
cues:
  next: [naprej, naslednja, naslednja stran, naloži več]
  previous: [nazaj, prejšnja, prejšnja stran]
  results: [razvrsti, razvrsti po, razvrščanje, filtri, filtriraj, rezultati iskanja, zadetkov, oglasov, najdenih,
    najnovejši, najcenejši, cena naraščajoče, cena padajoče, shrani iskanje, na stran]
  related: [podobni oglasi, podobni izdelki, podobna vozila, podobne nepremičnine, podobna delovna mesta,
    sorodni izdelki, morda vas zanima, morda vas bo zanimalo, nazadnje ogledano, zadnji ogledi, drugi oglasi,
    ostala ponudba, priporočamo, kupci so kupili tudi]
  sponsored: [izpostavljeno, izpostavljen oglas, sponzorirano, top ponudba, oglasno sporočilo]
  article: [komentarji, komentarjev, dodaj komentar, komentiraj, avtor, odgovori, citiraj, prispevkov, preberite tudi,
    sorodni članki, čas branja, vir, oznake, uredništvo]
  chrome: [prijava, registracija, moj račun, domov, o nas, kontakt, pomoč, pogoji uporabe, splošni pogoji,
    pogoji poslovanja, politika zasebnosti, varstvo osebnih podatkov, piškotki, vse pravice pridržane, oddaj oglas,
    objavi oglas]
  more: [podrobnosti, podrobneje, več, preberi več, več informacij, poglej, poglej oglas, ogled, shrani, shrani oglas,
    primerjaj, dodaj med priljubljene, deli]
  range: [do]
  from: [od, že od]
  upTo: [do]
  per: [na, za]
  negation: [ne, ni, brez, nima]
  today: [danes]
  yesterday: [včeraj]
  ago: [pred]
