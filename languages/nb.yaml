name: Norsk bokmål
numbers:
  1: [en, ett, ei]
  2: [to]
  3: [tre]
  4: [fire]
  5: [fem]
  6: [seks]
  7: [sju, syv]
  8: [åtte]
  9: [ni]
  10: [ti]
multipliers:
  1000: [tusen]
  1000000: [millioner, million, mill.]
  1000000000: [milliarder, milliard, mrd.]
currencies:
  NOK: [kroner, krone, kr, norske kroner, nkr]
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
  PS: [hk, hestekrefter]
  kg: [kilo, kilogram]
  g: [gram]
  l: [liter]
  cc: [ccm, kubikk]
  percent: [prosent, pst.]
  kmh: [km/t, kilometer i timen]
periods:
  hour: [per time, pr. time, i timen, timelønn, timeslønn]
  day: [per dag, pr. dag, per døgn, om dagen, per natt]
  week: [per uke, pr. uke, i uken, ukentlig]
  month: [per måned, pr. måned, per mnd, pr. mnd, i måneden, månedlig*, månedslønn, månedsleie, månedspris]
  year: [per år, pr. år, i året, årlig, årlige, årslønn]
durations:
  minute: [minutt, minutter, min.]
  hour: [time, timer]
  day: [dag, dager, døgn, natt]
  week: [uke, uker]
  month: [måned, måneder, mnd, md.]
  year: [år]
cues:
  next: [neste, neste side, vis flere, last inn flere, last flere]
  previous: [forrige, forrige side, tilbake]
  results: [sorter, sorter etter, sortering, filtrer, filtre, nullstill, treff, resultater, søkeresultat*, lagre søk,
    per side, pris lav-høy, pris høy-lav, laveste pris, nyeste først, mest relevant, vis på kart]
  related: [lignende annonser, liknende annonser, lignende produkter, lignende biler, lignende boliger,
    lignende stillinger, relaterte produkter, andre kjøpte også, andre så også på, du vil kanskje også like, sist sett,
    nylig sett, flere annonser fra, anbefalt for deg, vi anbefaler, mer som dette]
  sponsored: [sponset, betalt plassering, fremhevet, ukens bolig, annonsørinnhold, reklame]
  article: [kommentarer, skriv en kommentar, legg igjen en kommentar, skrevet av, forfatter, lesetid, del artikkelen,
    les også, innlegg, tråd, siter, redaksjonen, debatt, pressemelding, journalist]
  chrome: [logg inn, logg ut, registrer deg, min side, min konto, om oss, kontakt oss, kundeservice, personvern,
    personvernerklæring, informasjonskapsler, brukervilkår, kjøpsvilkår, salgsbetingelser, nyhetsbrev, følg oss,
    ny annonse]
  more: [les mer, se mer, vis mer, mer info, se detaljer, se annonse, se bolig, se bilen, se stilling, se produkt,
    lagre, sammenlign, legg til favoritt, hurtigvisning, del annonse]
  range: [til]
  from: [fra, minst]
  upTo: [opptil, opp til, inntil, maks]
  per: [per, pr.]
  negation: [ikke, ingen, uten, nei]
  today: [i dag, idag, akkurat nå]
  yesterday: [i går, igår]
  ago: [siden]
