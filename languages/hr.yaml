name: Hrvatski
numbers:
  1: [jedan, jedna, jednom]
  2: [dva, dvije, dve]
  3: [tri]
  4: [četiri]
  5: [pet]
  6: [šest]
  7: [sedam]
  8: [osam]
  9: [devet]
  10: [deset]
multipliers:
  1000: [tis., tisuća, tisuće, hiljada, hiljade, hilj.]
  1000000: [mil., milijun*, milion*]
  1000000000: [mlrd., mlr., milijard*]
currencies:
  EUR: [euro, eura, evro, evra, eur]
  HRK: [kn, kuna, kune]
  BAM: [KM, konvertibilnih maraka, maraka]
  RSD: [din., dinar, dinara]
  USD: [dolara]
  CHF: [franaka]
units:
  km: [kilometar, kilometra, kilometara]
  m: [metar, metra, metara]
  in: [inča, inč, inči]
  m2: [kvadrata, kvm, kvadratnih metara, metara kvadratnih, četvornih metara, čm]
  ha: [hektar*]
  kW: [kilovat*]
  PS: [KS, konja, konjskih snaga]
  kg: [kilogram*]
  g: [grama]
  l: [litra, litre, litara]
  cc: [ccm, cm3, cm³, kubika]
  percent: [posto, odsto]
periods:
  hour: [po satu, na sat, satnica]
  day: [dnevno, po danu, na dan, po noći, dnevnica]
  week: [tjedno, nedeljno, sedmično]
  month: [mjesečno, mesečno, mj., na mjesec, mjesečna najamnina]
  year: [godišnje]
durations:
  minute: [minuta, minute, minut, minutu, min]
  hour: [sat, sata, sati, h]
  day: [dan, dana]
  week: [tjedan, tjedna, tjedana, nedelje, nedelja, sedmica, sedmice]
  month: [mjesec, mjeseca, mjeseci, mesec, meseca, meseci, mj., mes.]
  year: [godina, godine, godinu, god.]
cues:
  next: [sljedeća, sledeća, slijedeća, sljedeća stranica, sledeća strana, dalje, naprijed, učitaj više, prikaži još]
  previous: [prethodna, prethodna stranica, natrag, nazad]
  results: [sortiraj, sortiranje, poredaj po, filteri, filtri, filtriraj, rezultati pretrage, rezultata, pronađeno,
    oglasa, najnovije, najjeftinije, najskuplje, spremi pretragu, sačuvaj pretragu, detaljna pretraga, po stranici]
  related: [slični oglasi, slični proizvodi, slični artikli, slični poslovi, slične nekretnine, slična vozila,
    slične ponude, možda vas zanima, moglo bi vas zanimati, nedavno pregledano, ostali oglasi, drugi oglasi,
    povezani proizvodi, preporučujemo, pogledajte i]
  sponsored: [istaknuto, istaknuti oglas, izdvojeno, izdvojeni oglasi, sponzorirano, sponzorisano, top oglas]
  article: [komentari, komentara, ostavi komentar, komentiraj, autor, piše, odgovori, citiraj, postova, pročitajte još,
    pročitajte i, povezani članci, izvor, oznake, redakcija]
  chrome: [prijava, registracija, registriraj se, registruj se, uloguj se, moj račun, moj nalog, početna, naslovnica,
    o nama, kontakt, pomoć, uvjeti korištenja, uslovi korišćenja, uslovi korištenja, politika privatnosti,
    pravila privatnosti, kolačići, sva prava pridržana, sva prava zadržana, predaj oglas, postavi oglas, objavi oglas]
  more: [detalji, detaljnije, opširnije, više, saznaj više, pročitaj više, pogledaj, pogledaj oglas, spremi,
    spremi oglas, sačuvaj, usporedi, uporedi, dodaj u favorite, dodaj u omiljene, podijeli, podeli]
  range: [do]
  from: [od, već od]
  upTo: [do]
  per: [po, za, na]
  negation: [ne, bez, nema, nije]
  today: [danas]
  yesterday: [jučer, juče]
  ago: [prije, pre]
