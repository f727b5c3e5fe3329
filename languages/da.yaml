name: Dansk
numbers:
  1: [en, et]
  2: [to]
  3: [tre]
  4: [fire]
  5: [fem]
  6: [seks]
  7: [syv]
  8: [otte]
  9: [ni]
  10: [ti]
multipliers:
  1000: [tusind, tusinde]
  1000000: [millioner, million, mio., mill.]
  1000000000: [milliarder, milliard, mia.]
currencies:
  DKK: [kroner, krone, kr., danske kroner, dkr.]
  EUR: [euro]
  USD: [dollar]
units:
  km: [kilometer]
  m: [meter]
  cm: [centimeter]
  in: [tommer]
  m2: [kvadratmeter, kvm]
  ha: [hektar]
  kW: [kilowatt]
  PS: [hk, hestekræfter]
  kg: [kilo, kilogram]
  g: [gram]
  l: [liter]
  cc: [ccm, kubik]
  percent: [procent, pct.]
  kmh: [km/t, kilometer i timen]
periods:
  hour: [pr. time, i timen, timeløn]
  day: [pr. dag, om dagen, pr. døgn, pr. nat]
  week: [pr. uge, om ugen, ugentlig*]
  month: [pr. måned, pr. md., pr. mdr., om måneden, månedlig*, mdl., månedsløn, månedsleje]
  year: [pr. år, om året, årlig, årligt, årlige, årsløn, årsleje]
durations:
  minute: [minut, minutter, min.]
  hour: [time, timer]
  day: [dag, dage, døgn, nat]
  week: [uge, uger]
  month: [måned, måneder, md., mdr., mnd.]
  year: [år]
cues:
  next: [næste, næste side, vis flere, indlæs flere, hent flere]
  previous: [forrige, forrige side, tilbage]
  results: [sortér, sortér efter, sortering, filtrér, filtre, nulstil filtre, resultater, søgeresultat*, gem søgning,
    opret søgeagent, opret annonceagent, pr. side, laveste pris, højeste pris, nyeste først, billigste først, relevans]
  related: [lignende annoncer, lignende produkter, lignende biler, lignende boliger, lignende job,
    relaterede produkter, relaterede varer, andre købte også, andre kiggede også på, du vil måske også,
    måske kan du også lide, senest sete, sidst set, sælgers andre annoncer, anbefalet til dig, vi anbefaler]
  sponsored: [sponsoreret, fremhævet, topannonce, betalt placering, reklame]
  article: [kommentarer, skriv en kommentar, skriv et svar, besvar, skrevet af, forfatter, læsetid, del artiklen,
    læs også, indlæg, tråd, citér, redaktionen, debat, pressemeddelelse]
  chrome: [log ind, log ud, opret bruger, opret profil, min konto, min side, om os, kontakt os, kundeservice,
    privatlivspolitik, persondatapolitik, cookiepolitik, handelsbetingelser, vilkår, nyhedsbrev, følg os, opret annonce]
  more: [læs mere, se mere, vis mere, mere info, se detaljer, se annonce, se bolig, se bilen, se jobbet, se produkt,
    gem, gem annonce, sammenlign, tilføj til favoritter, hurtigt kig]
  range: [til]
  from: [fra, mindst]
  upTo: [op til, højst, maks.]
  per: [pr., per]
  negation: [ikke, ingen, intet, uden, nej]
  today: [i dag, idag, lige nu]
  yesterday: [i går, igår]
  ago: [siden]
